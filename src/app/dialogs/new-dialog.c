#include "app/dialogs/new-dialog.h"

#include <glib/gi18n.h>

#include "generate/generator.h"

struct _MwNewDialog {
  MwForm parent_instance;

  AdwPreferencesGroup *kinds;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinner *spinner;
  const MwGenerator *generator;
};

typedef struct {
  const MwGenerator *generator;
  int rows;
  int cols;
} Job;

G_DEFINE_FINAL_TYPE (MwNewDialog, mw_new_dialog, MW_TYPE_FORM)

static void
kind_toggled_cb (GtkCheckButton *button, MwNewDialog *self)
{
  const MwGenerator *chosen = g_object_get_data (G_OBJECT (button), "generator");
  const MwGenerator *before = self->generator;

  if (!gtk_check_button_get_active (button))
    return;
  self->generator = chosen;
  /* A size that the designer has typed stays. */
  if (before == NULL || (gtk_spin_button_get_value_as_int (self->width) == before->default_cols &&
                         gtk_spin_button_get_value_as_int (self->height) == before->default_rows)) {
    gtk_spin_button_set_value (self->width, chosen->default_cols);
    gtk_spin_button_set_value (self->height, chosen->default_rows);
  }
  gtk_spin_button_set_range (self->width, chosen->min_side, MW_MAX_SIDE);
  gtk_spin_button_set_range (self->height, chosen->min_side, MW_MAX_SIDE);
}

static void
generate_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;

  g_task_return_pointer (
      task, mw_generator_run (job->generator, job->rows, job->cols, FALSE, g_random_int ()),
      (GDestroyNotify) mw_level_free);
}

static void
generated_cb (GObject *self, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwLevel) level = g_task_propagate_pointer (G_TASK (result), NULL);

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    mw_form_return (MW_FORM (self), level);
}

static gboolean
mw_new_dialog_accept (MwForm *form)
{
  MwNewDialog *self = MW_NEW_DIALOG (form);
  g_autoptr (GTask) task = g_task_new (self, NULL, generated_cb, NULL);
  Job job = { self->generator, gtk_spin_button_get_value_as_int (self->height),
              gtk_spin_button_get_value_as_int (self->width) };

  mw_form_set_acceptable (form, FALSE);
  gtk_spinner_start (self->spinner);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), g_free);
  g_task_run_in_thread (task, generate_in_thread);
  return FALSE;
}

static void
mw_new_dialog_class_init (MwNewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MW_FORM_CLASS (klass)->accept = mw_new_dialog_accept;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/new-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, kinds);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, width);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, height);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, spinner);
}

static void
mw_new_dialog_init (MwNewDialog *self)
{
  GtkCheckButton *first = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (const MwGenerator *generator = mw_generators; generator->name != NULL; generator++) {
    GtkWidget *button;
    AdwActionRow *row;

    if (!(generator->flags & MW_GENERATOR_STARTER))
      continue;
    button = g_object_new (GTK_TYPE_CHECK_BUTTON, "group", first, "valign", GTK_ALIGN_CENTER, NULL);
    row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (generator->title), "subtitle",
                        _ (generator->description), "activatable-widget", button, NULL);
    first = first != NULL ? first : GTK_CHECK_BUTTON (button);
    g_object_set_data (G_OBJECT (button), "generator", (gpointer) generator);
    g_signal_connect (button, "toggled", G_CALLBACK (kind_toggled_cb), self);
    adw_action_row_add_prefix (row, button);
    adw_preferences_group_add (self->kinds, GTK_WIDGET (row));
  }
  gtk_check_button_set_active (first, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->width));
}

MwForm *
mw_new_dialog_show (GtkWindow *parent)
{
  MwForm *self = g_object_new (MW_TYPE_NEW_DIALOG, "transient-for", parent, NULL);

  gtk_window_present (GTK_WINDOW (self));
  return self;
}
