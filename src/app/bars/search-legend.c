#include "app/bars/search-legend.h"

#include <glib/gi18n.h>

#include "app/widgets/theme.h"

#define PROGRESS_MS 250

struct _MwSearchLegend {
  AdwBin parent_instance;

  GtkWidget *entries[MW_N_ALGORITHMS];
  GtkLabel *labels[MW_N_ALGORITHMS];
  /* A weak pointer. */
  MwSolver *solver;
  guint timer;
};

G_DEFINE_FINAL_TYPE (MwSearchLegend, mw_search_legend, ADW_TYPE_BIN)

static char *
describe (MwAlgorithm algorithm, const MwTrace *trace, int percent)
{
  const char *name = algorithm == MW_BFS ? _ ("BFS") : _ ("DFS");
  g_autofree char *visited = NULL;

  /* Translators: %s is BFS or DFS. */
  if (trace == NULL)
    return percent > 0
               ? g_strdup_printf (_ ("%s: searching, %d%% of the floor so far"), name, percent)
               : g_strdup_printf (_ ("%s: searching…"), name);
  visited =
      g_strdup_printf (ngettext ("%s: %d cell visited", "%s: %d cells visited", trace->n_cells),
                       name, trace->n_cells);
  if (trace->is_flood && trace->n_treats == 0)
    return g_steal_pointer (&visited);
  if (trace->is_flood)
    return g_strdup_printf (
        ngettext ("%s, %d of %d treat reached", "%s, %d of %d treats reached", trace->n_treats),
        visited, trace->n_treats_visited, trace->n_treats);
  if (trace->steps == MW_NO_ROUTE)
    return g_strdup_printf (_ ("%s, no route"), visited);
  return g_strdup_printf (ngettext ("%s, route of %d step", "%s, route of %d steps", trace->steps),
                          visited, trace->steps);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const MwPalette *palette = mw_theme_get_palette ();
  MwAlgorithm algorithm = GPOINTER_TO_INT (data);

  for (int x = 0; x < width; x++) {
    mw_colour_use (
        cr, mw_colour_mix (palette->early[algorithm], palette->late[algorithm], 256 * x / width),
        1);
    cairo_rectangle (cr, x, 0, 1, height);
    cairo_fill (cr);
  }
  mw_colour_use (cr, palette->route[algorithm], 1);
  cairo_set_dash (cr, (double[]){ 8, 6 }, algorithm == MW_DFS ? 2 : 0, 0);
  cairo_set_line_width (cr, algorithm == MW_DFS ? 2 : 4);
  cairo_move_to (cr, 6, height / 2.0);
  cairo_line_to (cr, width - 6, height / 2.0);
  cairo_stroke (cr);
}

static gboolean
show_progress_cb (gpointer data)
{
  MwSearchLegend *self = data;

  self->timer = 0;
  if (self->solver != NULL)
    mw_search_legend_update (self, self->solver);
  return G_SOURCE_REMOVE;
}

static void
mw_search_legend_dispose (GObject *object)
{
  g_clear_handle_id (&MW_SEARCH_LEGEND (object)->timer, g_source_remove);
  g_clear_weak_pointer (&MW_SEARCH_LEGEND (object)->solver);
  G_OBJECT_CLASS (mw_search_legend_parent_class)->dispose (object);
}

static void
mw_search_legend_class_init (MwSearchLegendClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_search_legend_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/search-legend.ui");
  gtk_widget_class_bind_template_child_full (widget_class, "bfs", FALSE,
                                             G_STRUCT_OFFSET (MwSearchLegend, entries[MW_BFS]));
  gtk_widget_class_bind_template_child_full (widget_class, "dfs", FALSE,
                                             G_STRUCT_OFFSET (MwSearchLegend, entries[MW_DFS]));
}

static void
mw_search_legend_init (MwSearchLegend *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int algorithm = 0; algorithm < MW_N_ALGORITHMS; algorithm++) {
    GtkWidget *swatch = gtk_widget_get_first_child (self->entries[algorithm]);

    self->labels[algorithm] = GTK_LABEL (gtk_widget_get_next_sibling (swatch));
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch,
                                    GINT_TO_POINTER (algorithm), NULL);
    g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                             G_CALLBACK (gtk_widget_queue_draw), swatch, G_CONNECT_SWAPPED);
  }
}

void
mw_search_legend_update (MwSearchLegend *self, MwSolver *solver)
{
  const MwSolution *solution = mw_solver_get_solution (solver);
  MwParts shown = (solution->parts | mw_solver_get_pending (solver)) & (MW_PART_BFS | MW_PART_DFS);

  g_set_weak_pointer (&self->solver, solver);
  g_clear_handle_id (&self->timer, g_source_remove);
  if (shown & ~solution->parts)
    self->timer = g_timeout_add (PROGRESS_MS, show_progress_cb, self);
  gtk_widget_set_visible (GTK_WIDGET (self), shown != 0);
  for (MwAlgorithm algorithm = 0; algorithm < MW_N_ALGORITHMS; algorithm++) {
    g_autofree char *text = describe (algorithm, solution->traces[algorithm],
                                      (int) (100 * mw_solver_get_progress (solver, algorithm)));

    gtk_widget_set_visible (self->entries[algorithm], (shown & MW_PART_BFS << algorithm) != 0);
    if (!g_str_equal (text, gtk_label_get_text (self->labels[algorithm])))
      gtk_label_set_text (self->labels[algorithm], text);
  }
}
