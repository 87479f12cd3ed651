#include "app/dialogs/details-dialog.h"

struct _MwDetailsDialog {
  MwForm parent_instance;

  GtkEditable *name;
  GtkEditable *author;
  GtkTextBuffer *notes;
};

G_DEFINE_FINAL_TYPE (MwDetailsDialog, mw_details_dialog, MW_TYPE_FORM)

static const char *
get_text (const MwLevel *level, const char *key)
{
  return mw_level_get_key (level, key) != NULL ? mw_level_get_key (level, key) : "";
}

static void
set_text (MwLevel *level, const char *key, const char *text)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));

  if (!g_str_equal (text, get_text (level, key)))
    mw_level_set_key (level, key, *trimmed != '\0' ? trimmed : NULL);
}

static gboolean
mw_details_dialog_accept (MwForm *form)
{
  MwDetailsDialog *self = MW_DETAILS_DIALOG (form);
  MwDocument *document =
      mw_window_get_document (MW_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self))));
  MwLevel *level = mw_document_begin_edit (document);
  g_autofree char *notes = NULL;

  g_object_get (self->notes, "text", &notes, NULL);
  set_text (level, "name", gtk_editable_get_text (self->name));
  set_text (level, "author", gtk_editable_get_text (self->author));
  set_text (level, "notes", notes);
  mw_document_commit_edit (document);
  return TRUE;
}

static void
mw_details_dialog_class_init (MwDetailsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MW_FORM_CLASS (klass)->accept = mw_details_dialog_accept;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/details-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwDetailsDialog, name);
  gtk_widget_class_bind_template_child (widget_class, MwDetailsDialog, author);
  gtk_widget_class_bind_template_child (widget_class, MwDetailsDialog, notes);
}

static void
mw_details_dialog_init (MwDetailsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_details_dialog_show (MwWindow *window)
{
  MwDetailsDialog *self = g_object_new (MW_TYPE_DETAILS_DIALOG, "transient-for", window, NULL);
  const MwLevel *level = mw_document_get_level (mw_window_get_document (window));

  gtk_editable_set_text (self->name, get_text (level, "name"));
  gtk_editable_set_text (self->author, get_text (level, "author"));
  gtk_text_buffer_set_text (self->notes, get_text (level, "notes"), -1);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_window_present (GTK_WINDOW (self));
}
