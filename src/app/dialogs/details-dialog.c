#include "app/dialogs/details-dialog.h"

#include "model/editing/commands.h"

struct _MwDetailsDialog {
  MwForm parent_instance;

  GtkEditable *name;
  GtkEditable *author;
  GtkTextBuffer *notes;

  MwDocument *document;
  /* As the fields were filled in. The document may be reloaded meanwhile. */
  MwLevel *shown;
};

G_DEFINE_FINAL_TYPE (MwDetailsDialog, mw_details_dialog, MW_TYPE_FORM)

static const char *
get_text (const MwLevel *level, const char *key)
{
  return mw_level_get_property (level, key) != NULL ? mw_level_get_property (level, key) : "";
}

static gboolean
mw_details_dialog_accept (MwForm *form)
{
  static const char *const keys[] = { "name", "author", "notes" };
  MwDetailsDialog *self = MW_DETAILS_DIALOG (form);
  const gpointer fields[] = { self->name, self->author, self->notes };
  char *texts[G_N_ELEMENTS (keys)];
  MwKeyChange changes[G_N_ELEMENTS (keys)];
  guint n_changes = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_object_get (fields[i], "text", &texts[i], NULL);
    if (!g_str_equal (texts[i], get_text (self->shown, keys[i])))
      changes[n_changes++] =
          (MwKeyChange){ keys[i], *g_strstrip (texts[i]) != '\0' ? texts[i] : NULL };
  }
  mw_edit_change_properties (self->document, changes, n_changes);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_free (texts[i]);
  return TRUE;
}

static void
mw_details_dialog_finalize (GObject *object)
{
  g_object_unref (MW_DETAILS_DIALOG (object)->document);
  mw_level_free (MW_DETAILS_DIALOG (object)->shown);
  G_OBJECT_CLASS (mw_details_dialog_parent_class)->finalize (object);
}

static void
mw_details_dialog_class_init (MwDetailsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_details_dialog_finalize;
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
mw_details_dialog_show (GtkWindow *parent, MwDocument *document)
{
  MwDetailsDialog *self = g_object_new (MW_TYPE_DETAILS_DIALOG, "transient-for", parent, NULL);
  const MwLevel *level = mw_document_get_level (document);

  self->document = g_object_ref (document);
  self->shown = mw_level_copy (level);
  gtk_editable_set_text (self->name, get_text (level, "name"));
  gtk_editable_set_text (self->author, get_text (level, "author"));
  gtk_text_buffer_set_text (self->notes, get_text (level, "notes"), -1);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_window_present (GTK_WINDOW (self));
}
