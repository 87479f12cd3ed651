#include "app/dialogs/rename-dialog.h"

#include <glib/gi18n.h>

struct _MwRenameDialog {
  MwForm parent_instance;

  GtkEditable *name;
  GtkLabel *suffix;
  GtkLabel *problem;
  char *path;
};

G_DEFINE_FINAL_TYPE (MwRenameDialog, mw_rename_dialog, MW_TYPE_FORM)

static char *
dup_name (MwRenameDialog *self)
{
  g_autofree char *stem = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  const char *suffix = gtk_label_get_text (self->suffix);

  return g_strconcat (stem, g_str_has_suffix (stem, suffix) ? "" : suffix, NULL);
}

static void
changed_cb (MwRenameDialog *self)
{
  g_autofree char *name = dup_name (self);
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  gboolean is_empty = name[0] == '.' || name[0] == '\0';
  const char *problem =
      strchr (name, '/') != NULL ? _ ("A name cannot hold a slash")
      : !is_empty && !g_str_equal (path, self->path) && g_file_test (path, G_FILE_TEST_EXISTS)
          ? _ ("That name is taken")
          : "";

  gtk_label_set_text (self->problem, problem);
  mw_form_set_acceptable (MW_FORM (self), !is_empty && problem[0] == '\0');
}

static gboolean
mw_rename_dialog_accept (MwForm *form)
{
  g_autofree char *name = dup_name (MW_RENAME_DIALOG (form));

  mw_form_return (form, name);
  return FALSE;
}

static void
mw_rename_dialog_finalize (GObject *object)
{
  g_free (MW_RENAME_DIALOG (object)->path);
  G_OBJECT_CLASS (mw_rename_dialog_parent_class)->finalize (object);
}

static void
mw_rename_dialog_class_init (MwRenameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_rename_dialog_finalize;
  MW_FORM_CLASS (klass)->accept = mw_rename_dialog_accept;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/rename-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwRenameDialog, name);
  gtk_widget_class_bind_template_child (widget_class, MwRenameDialog, suffix);
  gtk_widget_class_bind_template_child (widget_class, MwRenameDialog, problem);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
}

static void
mw_rename_dialog_init (MwRenameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MwForm *
mw_rename_dialog_show (GtkWindow *parent, const char *path)
{
  MwRenameDialog *self = g_object_new (MW_TYPE_RENAME_DIALOG, "transient-for", parent, NULL);
  g_autofree char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  self->path = g_strdup (path);
  if (dot != NULL) {
    gtk_label_set_text (self->suffix, dot);
    *dot = '\0';
  }
  gtk_editable_set_text (self->name, name);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_window_present (GTK_WINDOW (self));
  return MW_FORM (self);
}
