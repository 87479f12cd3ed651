#include "app/bars/verdict-bar.h"

#include <glib/gi18n.h>

#include "formats/text/quoting.h"
#include "model/editing/tools/piece.h"

struct _MwVerdictBar {
  AdwBin parent_instance;

  GtkImage *icon;
  GtkLabel *verdict;
  GtkLabel *position;
  GtkButton *zoom;
  GtkButton *repair;
  GtkLabel *warning;
  GtkWidget *stuck_walk;
  GtkLabel *prediction;
};

G_DEFINE_FINAL_TYPE (MwVerdictBar, mw_verdict_bar, ADW_TYPE_BIN)

static const struct {
  const char *style;
  const char *icon;
} looks[] = {
  [MW_SOLVABLE] = { "solvable", "mw-solvable-symbolic" },
  [MW_UNSOLVABLE] = { "unsolvable", "mw-unsolvable-symbolic" },
  [MW_INCOMPLETE] = { "incomplete", "mw-incomplete-symbolic" },
  [MW_UNDECIDED] = { "incomplete", "mw-incomplete-symbolic" },
};

static void
mw_verdict_bar_class_init (MwVerdictBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "verdictbar");
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/verdict-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwVerdictBar, icon);
  gtk_widget_class_bind_template_child (widget_class, MwVerdictBar, verdict);
  gtk_widget_class_bind_template_child (widget_class, MwVerdictBar, position);
  gtk_widget_class_bind_template_child (widget_class, MwVerdictBar, zoom);
  gtk_widget_class_bind_template_child (widget_class, MwVerdictBar, repair);
  gtk_widget_class_bind_template_child (widget_class, MwVerdictBar, warning);
  gtk_widget_class_bind_template_child (widget_class, MwVerdictBar, stuck_walk);
  gtk_widget_class_bind_template_child (widget_class, MwVerdictBar, prediction);
}

static void
mw_verdict_bar_init (MwVerdictBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_warnings (MwVerdictBar *self, const MwSolution *solution)
{
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; solution->warnings != NULL && i < solution->warnings->len; i++) {
    g_autofree char *sentence =
        mw_text_to_sentence (((MwDiagnostic *) solution->warnings->pdata[i])->message);

    g_string_append_printf (all, "%s%s", i > 0 ? " " : "", sentence);
  }
  if (!g_str_equal (all->str, gtk_label_get_text (self->warning))) {
    gtk_label_set_text (self->warning, all->str);
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->warning), all->str);
  }
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->warning)), all->len > 0);
  gtk_widget_set_visible (self->stuck_walk,
                          solution->softlock != NULL && solution->softlock->exists == MW_YES);
}

void
mw_verdict_bar_show_verdict (MwVerdictBar *self, MwSolver *solver)
{
  const MwVerdict *verdict = mw_solver_get_verdict (solver);
  const MwSolution *solution = mw_solver_get_solution (solver);
  g_autofree char *text =
      verdict != NULL ? mw_verdict_describe (
                            verdict, solution->parts & MW_PART_LENGTH ? &solution->length : NULL)
                      : g_strdup (_ ("Checking…"));
  const char *icon =
      verdict != NULL ? looks[mw_verdict_get_status (verdict)].icon : "content-loading-symbolic";
  const char *tooltip =
      verdict != NULL && mw_verdict_get_status (verdict) != MW_SOLVABLE ? text : NULL;

  show_warnings (self, solution);
  if (!g_str_equal (text, gtk_label_get_text (self->verdict)))
    gtk_label_set_text (self->verdict, text);
  /* Setting a tooltip, even to what it was, waits for the X server to say where the pointer is. */
  if (g_strcmp0 (tooltip, gtk_widget_get_tooltip_text (GTK_WIDGET (self->verdict))) != 0)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->verdict), tooltip);
  if (g_strcmp0 (icon, gtk_image_get_icon_name (self->icon)) == 0)
    return;
  gtk_image_set_from_icon_name (self->icon, icon);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self),
      (const char *[]){ verdict != NULL ? looks[mw_verdict_get_status (verdict)].style : NULL,
                        NULL });
}

void
mw_verdict_bar_show_cell (MwVerdictBar *self, const MwLevel *level, MwCell cell, MwRect selected)
{
  g_autofree char *place = mw_cell_is_set (cell)
                               ? g_strdup_printf (_ ("Row %d, column %d"), cell.row, cell.col)
                               : g_strdup_printf (_ ("%d wide, %d high"), level->cols, level->rows);
  g_autofree char *extent =
      mw_rect_is_empty (selected)
          ? NULL
          : g_strdup_printf (_ ("Selection %d wide, %d high"), selected.cols, selected.rows);
  g_autofree char *pin = mw_level_get_pin (level, cell) != NULL
                             ? mw_text_quote (mw_level_get_pin (level, cell))
                             : mw_cell_describe_fixture (level, cell);
  g_autofree char *text = g_strjoin (" · ", place, extent != NULL ? extent : pin, NULL);

  if (!g_str_equal (text, gtk_label_get_text (self->position)))
    gtk_label_set_text (self->position, text);
}

void
mw_verdict_bar_show_zoom (MwVerdictBar *self, double percent)
{
  /* Translators: the zoom, as a percentage. */
  g_autofree char *text = g_strdup_printf (_ ("%.*f%%"), percent < 3 ? 1 : 0, percent);

  if (g_strcmp0 (text, gtk_button_get_label (self->zoom)) != 0)
    gtk_button_set_label (self->zoom, text);
}

void
mw_verdict_bar_show_prediction (MwVerdictBar *self, const char *prediction)
{
  /* Translators: %s is a phrase such as "blocks the only route". */
  g_autofree char *text =
      prediction != NULL ? g_strdup_printf (_ ("A click %s"), prediction) : NULL;

  gtk_label_set_text (self->prediction, text != NULL ? text : "");
}

void
mw_verdict_bar_show_repair (MwVerdictBar *self, int n_walls)
{
  g_autofree char *text =
      g_strdup_printf (ngettext ("Remove %d Wall", "Remove %d Walls", n_walls), n_walls);

  if (n_walls > 0)
    gtk_button_set_label (self->repair, text);
  gtk_widget_set_visible (GTK_WIDGET (self->repair), n_walls > 0);
}

void
mw_verdict_bar_show_work (MwVerdictBar *self)
{
  gtk_label_set_text (self->prediction, _ ("Working… Undo stops it"));
}
