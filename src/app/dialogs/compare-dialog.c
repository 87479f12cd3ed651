#include "app/dialogs/compare-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/preview.h"
#include "app/widgets/theme.h"
#include "campaign/comparison.h"
#include "core/worker.h"
#include "render/comparison-sheet.h"

#define SWATCH_SIDE 18
/* The least and the natural width are one, or GTK 4.22 finds the heights at odds. */
#define FIGURE_CHARS 28

struct _MwCompareDialog {
  AdwWindow parent_instance;

  GtkLabel *name_before;
  GtkLabel *name_after;
  MwPreview *before;
  MwPreview *after;
  GtkToggleButton *marks;
  GtkBox *key;
  GtkGrid *figures;
  GtkLabel *changes;
  MwDifference *difference;
  MwWorker *worker;
};

typedef struct {
  MwDifference *difference;
  MwGameOptions projects[2];
} Job;

G_DEFINE_FINAL_TYPE (MwCompareDialog, mw_compare_dialog, ADW_TYPE_WINDOW)

static void
marks_toggled_cb (MwCompareDialog *self)
{
  mw_preview_set_changes (self->after,
                          gtk_toggle_button_get_active (self->marks) ? self->difference : NULL);
}

static gpointer
compare (gpointer data, GCancellable *cancellable)
{
  const Job *job = data;

  return mw_comparison_new (job->difference, job->projects, cancellable);
}

static void
job_free (gpointer job)
{
  mw_difference_unref (((Job *) job)->difference);
  g_free (job);
}

static void
compared_cb (gpointer owner, gpointer result)
{
  MwCompareDialog *self = owner;
  g_autoptr (MwComparison) comparison = result;

  for (MwFigure figure = 0; figure < MW_N_FIGURES; figure++) {
    gboolean differs;
    g_autofree char *text = mw_comparison_describe_change (comparison, figure, &differs);
    GtkWidget *label = gtk_grid_get_child_at (self->figures, 1, (int) figure);

    gtk_label_set_text (GTK_LABEL (label), text);
    if (differs)
      gtk_widget_add_css_class (label, "heading");
  }
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer mark)
{
  mw_change_mark_draw_swatch (cr, mw_theme_get_palette (), GPOINTER_TO_INT (mark), width);
}

static void
mw_compare_dialog_dispose (GObject *object)
{
  g_clear_pointer (&MW_COMPARE_DIALOG (object)->worker, mw_worker_free);
  g_clear_pointer (&MW_COMPARE_DIALOG (object)->difference, mw_difference_unref);
  G_OBJECT_CLASS (mw_compare_dialog_parent_class)->dispose (object);
}

static void
mw_compare_dialog_class_init (MwCompareDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_compare_dialog_dispose;
  g_type_ensure (MW_TYPE_PREVIEW);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/compare-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwCompareDialog, name_before);
  gtk_widget_class_bind_template_child (widget_class, MwCompareDialog, name_after);
  gtk_widget_class_bind_template_child (widget_class, MwCompareDialog, before);
  gtk_widget_class_bind_template_child (widget_class, MwCompareDialog, after);
  gtk_widget_class_bind_template_child (widget_class, MwCompareDialog, marks);
  gtk_widget_class_bind_template_child (widget_class, MwCompareDialog, key);
  gtk_widget_class_bind_template_child (widget_class, MwCompareDialog, figures);
  gtk_widget_class_bind_template_child (widget_class, MwCompareDialog, changes);
  gtk_widget_class_bind_template_callback (widget_class, marks_toggled_cb);
}

static void
mw_compare_dialog_init (MwCompareDialog *self)
{
  static const MwWork work = { compare, compared_cb, job_free,
                               (GDestroyNotify) mw_comparison_free };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->worker = mw_worker_new (&work, self);
  for (MwFigure figure = 0; figure < MW_N_FIGURES; figure++) {
    gtk_grid_attach (self->figures,
                     g_object_new (GTK_TYPE_LABEL, "label", mw_figure_get_title (figure), "xalign",
                                   0.0F, "yalign", 0.0F, "css-classes",
                                   (const char *[]){ "dim-label", NULL }, NULL),
                     0, (int) figure, 1, 1);
    gtk_grid_attach (self->figures,
                     g_object_new (GTK_TYPE_LABEL, "label", "…", "xalign", 0.0F, "hexpand", TRUE,
                                   "wrap", TRUE, "width-chars", FIGURE_CHARS, "max-width-chars",
                                   FIGURE_CHARS, NULL),
                     1, (int) figure, 1, 1);
  }
  for (MwMark mark = MW_MARK_OPENED; mark < MW_MARK_OPENED + MW_N_CHANGE_MARKS; mark++) {
    GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIDE,
                                      "content-height", SWATCH_SIDE, "valign", GTK_ALIGN_CENTER,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GINT_TO_POINTER (mark),
                                    NULL);
    gtk_box_append (self->key, swatch);
    gtk_box_append (self->key,
                    g_object_new (GTK_TYPE_LABEL, "label", mw_change_mark_get_title (mark),
                                  "margin-end", 12, NULL));
  }
}

void
mw_compare_dialog_show (GtkWindow *parent, MwDifference *difference, const char *const names[2],
                        const MwGameOptions projects[2])
{
  MwCompareDialog *self = g_object_new (MW_TYPE_COMPARE_DIALOG, "transient-for", parent, NULL);
  g_autoptr (GPtrArray) phrases = mw_difference_describe (difference);
  g_autofree char *text = NULL;

  if (phrases->len == 0)
    g_ptr_array_add (phrases, g_strdup (_ ("These are the same level")));
  g_ptr_array_add (phrases, NULL);
  text = g_strjoinv ("\n", (char **) phrases->pdata);
  self->difference = mw_difference_ref (difference);
  gtk_label_set_text (self->changes, text);
  gtk_label_set_text (self->name_before, names[0]);
  gtk_label_set_text (self->name_after, names[1]);
  mw_preview_set_level (self->before, difference->before);
  mw_preview_set_level (self->after, difference->after);
  marks_toggled_cb (self);
  mw_worker_submit (
      self->worker,
      g_memdup2 (&(Job){ mw_difference_ref (difference), { projects[0], projects[1] } },
                 sizeof (Job)),
      0);
  gtk_window_set_default_size (GTK_WINDOW (self),
                               CLAMP (gtk_widget_get_width (GTK_WIDGET (parent)) - 40, 640, 1100),
                               CLAMP (gtk_widget_get_height (GTK_WIDGET (parent)) - 40, 480, 800));
  gtk_window_present (GTK_WINDOW (self));
}
