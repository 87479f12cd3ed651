#include "app/dialogs/export-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"

struct _MwExportDialog {
  MwForm parent_instance;

  AdwComboRow *format;
  AdwComboRow *wall_as;
  GtkWidget *cell_size_row;
  GtkSpinButton *cell_size;
  GtkWidget *route_row;
  GtkSwitch *route;
  GtkSwitch *on_save;
  GtkLabel *loss;
  AdwActionRow *model_row;
  MwLevel *level;
  char *model;
  gboolean is_for_all;
};

G_DEFINE_FINAL_TYPE (MwExportDialog, mw_export_dialog, MW_TYPE_FORM)

/* After the formats come copies of a game's own file, and last that file itself. */
static const MwFormat *
nth_format (guint index)
{
  for (const MwFormat *format = mw_formats; format->name != NULL; format++)
    if (format->write != NULL && format != mw_format_native () && index-- == 0)
      return format;
  return NULL;
}

static gboolean
is_into (MwExportDialog *self)
{
  return self->is_for_all && adw_combo_row_get_selected (self->format) + 1 ==
                                 g_list_model_get_n_items (adw_combo_row_get_model (self->format));
}

/* What the other levels of a folder lose is reported by the export, which reads them. */
static char *
describe_loss (MwExportDialog *self, const MwFormat *format)
{
  g_autofree char *loss = format != NULL ? mw_format_describe_loss (format, self->level) : NULL;

  if (format == NULL)
    return g_strdup (is_into (self)
                         ? _ ("The levels are added to this file, after its own. Those that were "
                              "added before are replaced.")
                         : _ ("Each level is written into a copy of this file, in its art"));
  if (loss == NULL)
    return g_strdup (self->is_for_all ? _ ("This format holds all of the level shown")
                                      : _ ("This format holds all of the level"));
  return g_strdup_printf (self->is_for_all ? _ ("Of the level shown, this format leaves out: %s")
                                           : _ ("This format leaves out: %s"),
                          loss);
}

static void
format_changed_cb (MwExportDialog *self)
{
  const MwFormat *format = nth_format (adw_combo_row_get_selected (self->format));
  g_autofree char *text = NULL;
  MwTakes takes = format != NULL ? format->takes : 0;
  g_autofree char *name = self->model != NULL ? g_filename_display_basename (self->model)
                                              : g_strdup (_ ("None chosen"));
  g_autofree char *escaped = g_markup_escape_text (name, -1);

  if (self->level == NULL || adw_combo_row_get_model (self->format) == NULL)
    return;
  text = describe_loss (self, format);
  adw_action_row_set_subtitle (self->model_row, escaped);
  gtk_widget_set_visible (GTK_WIDGET (self->model_row), format == NULL);
  mw_form_set_acceptable (MW_FORM (self), format != NULL || self->model != NULL);
  gtk_label_set_text (self->loss, text);
  gtk_widget_set_visible (GTK_WIDGET (self->wall_as), (takes & MW_TAKES_WALL_AS) != 0);
  gtk_widget_set_visible (self->cell_size_row, (takes & MW_TAKES_CELL_SIZE) != 0);
  gtk_widget_set_visible (self->route_row, (takes & MW_TAKES_ROUTE) != 0);
}

static void
model_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  MwExportDialog *self = data;
  g_auto (GStrv) paths = mw_dialog_choose_finish (result);

  if (paths == NULL)
    return;
  g_free (self->model);
  self->model = g_strdup (paths[0]);
  format_changed_cb (self);
}

static void
choose_model_cb (MwExportDialog *self)
{
  mw_dialog_choose_level_async (self, _ ("Choose a Finished Level of the Game"), self->model,
                                model_chosen_cb, self);
}

static gboolean
mw_export_dialog_accept (MwForm *form)
{
  MwExportDialog *self = MW_EXPORT_DIALOG (form);
  const MwFormat *format = nth_format (adw_combo_row_get_selected (self->format));
  MwExport choice = {
    { format != NULL ? format : nth_format (0), NULL, adw_combo_row_get_selected (self->wall_as),
      gtk_spin_button_get_value_as_int (self->cell_size), gtk_switch_get_active (self->route) },
    gtk_switch_get_active (self->on_save),
    format == NULL ? self->model : NULL,
    is_into (self),
  };

  mw_form_return (form, &choice);
  return FALSE;
}

static void
mw_export_dialog_finalize (GObject *object)
{
  mw_level_free (MW_EXPORT_DIALOG (object)->level);
  g_free (MW_EXPORT_DIALOG (object)->model);
  G_OBJECT_CLASS (mw_export_dialog_parent_class)->finalize (object);
}

static void
mw_export_dialog_class_init (MwExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_export_dialog_finalize;
  MW_FORM_CLASS (klass)->accept = mw_export_dialog_accept;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, format);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, wall_as);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, cell_size_row);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, cell_size);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, route_row);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, route);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, on_save);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, loss);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, model_row);
  gtk_widget_class_bind_template_callback (widget_class, choose_model_cb);
  gtk_widget_class_bind_template_callback (widget_class, format_changed_cb);
}

static void
mw_export_dialog_init (MwExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MwForm *
mw_export_dialog_show (GtkWindow *parent, const MwLevel *level, const MwExport *own,
                       gboolean is_for_all)
{
  g_autoptr (MwExport) latest = mw_export_recall (MW_LAST_EXPORT);
  const MwExport *last = own != NULL ? own : latest;
  MwExportDialog *self = g_object_new (MW_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint selected = 0;

  self->level = mw_level_copy (level);
  self->is_for_all = is_for_all;
  for (guint i = 0; nth_format (i) != NULL; i++) {
    g_autofree char *title =
        g_strdup_printf ("%s (.%s)", _ (nth_format (i)->title), nth_format (i)->extension);

    gtk_string_list_append (titles, title);
    selected = last != NULL && last->writing.format == nth_format (i) ? i : selected;
  }
  if (is_for_all) {
    self->model = last != NULL ? g_strdup (last->model) : NULL;
    selected = self->model != NULL
                   ? g_list_model_get_n_items (G_LIST_MODEL (titles)) + last->is_into
                   : selected;
    gtk_string_list_append (titles, _ ("Like a Level of the Game"));
    gtk_string_list_append (titles, _ ("Into a File of the Game"));
  }
  adw_combo_row_set_model (self->format, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->format, selected);
  gtk_spin_button_set_range (
      self->cell_size, 1, MIN (MW_LARGEST_CELL_SIZE, MW_MAX_SIDE / MAX (level->rows, level->cols)));
  gtk_spin_button_set_value (
      self->cell_size, last != NULL && last->writing.cell_size > 0 ? last->writing.cell_size : 16);
  if (last != NULL) {
    adw_combo_row_set_selected (self->wall_as, last->writing.wall_as);
    gtk_switch_set_active (self->route, last->writing.with_route);
    gtk_switch_set_active (self->on_save, last->on_save);
  }
  if (is_for_all) {
    gtk_window_set_title (GTK_WINDOW (self), _ ("Export All"));
    gtk_switch_set_active (self->on_save, FALSE);
    gtk_widget_set_visible (
        gtk_widget_get_ancestor (GTK_WIDGET (self->on_save), ADW_TYPE_ACTION_ROW), FALSE);
  }
  format_changed_cb (self);
  gtk_window_present (GTK_WINDOW (self));
  return MW_FORM (self);
}
