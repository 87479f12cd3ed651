#include "app/dialogs/pin-dialog.h"

#include "model/editing/commands.h"

struct _MwPinDialog {
  MwForm parent_instance;

  GtkEditable *name;

  MwDocument *document;
  MwCell cell;
};

G_DEFINE_FINAL_TYPE (MwPinDialog, mw_pin_dialog, MW_TYPE_FORM)

static gboolean
mw_pin_dialog_accept (MwForm *form)
{
  MwPinDialog *self = MW_PIN_DIALOG (form);

  mw_edit_rename_pin (self->document, self->cell, gtk_editable_get_text (self->name));
  return TRUE;
}

static void
mw_pin_dialog_finalize (GObject *object)
{
  g_object_unref (MW_PIN_DIALOG (object)->document);
  G_OBJECT_CLASS (mw_pin_dialog_parent_class)->finalize (object);
}

static void
mw_pin_dialog_class_init (MwPinDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_pin_dialog_finalize;
  MW_FORM_CLASS (klass)->accept = mw_pin_dialog_accept;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/pin-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwPinDialog, name);
}

static void
mw_pin_dialog_init (MwPinDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_pin_dialog_show (GtkWindow *parent, MwDocument *document, MwCell cell)
{
  MwPinDialog *self = g_object_new (MW_TYPE_PIN_DIALOG, "transient-for", parent, NULL);

  self->document = g_object_ref (document);
  self->cell = cell;
  gtk_editable_set_text (self->name, mw_level_get_pin (mw_document_get_level (document), cell));
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_editable_select_region (self->name, 0, -1);
  gtk_window_present (GTK_WINDOW (self));
}
