#include "app/dialogs/resize-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/preview.h"
#include "core/transform.h"
#include "model/editing/commands.h"

#define LARGEST_PREVIEW 20000000

struct _MwResizeDialog {
  MwForm parent_instance;

  MwPreview *preview;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkGrid *anchors;
  GtkSwitch *walled;
  GtkLabel *warning;
  MwDocument *document;
  /* From 0 to 8, in reading order. */
  int anchor;
};

G_DEFINE_FINAL_TYPE (MwResizeDialog, mw_resize_dialog, MW_TYPE_FORM)

static MwRect
get_frame (MwResizeDialog *self)
{
  const MwLevel *level = mw_document_get_level (self->document);
  int rows = gtk_spin_button_get_value_as_int (self->height);
  int cols = gtk_spin_button_get_value_as_int (self->width);

  return (MwRect){ (level->rows - rows) * (self->anchor / 3) / 2,
                   (level->cols - cols) * (self->anchor % 3) / 2, rows, cols };
}

static MwKind
get_outside (MwResizeDialog *self)
{
  return gtk_switch_get_active (self->walled) ? MW_WALL : MW_FLOOR;
}

static gboolean
cuts_off (MwRect frame, MwCell cell)
{
  return mw_cell_is_set (cell) && !mw_rect_contains (frame, cell);
}

static gboolean
cuts_off_fixture (MwRect frame, const MwFixtures *fixtures)
{
  for (int i = 0; i < fixtures->count; i++)
    if (cuts_off (frame, fixtures->items[i].cell))
      return TRUE;
  return FALSE;
}

static void
changed_cb (MwResizeDialog *self)
{
  g_autoptr (MwLevel) result = NULL;
  const MwDetails *details;
  MwRect frame;

  if (self->document == NULL)
    return;
  details = &mw_document_get_level (self->document)->details;
  frame = get_frame (self);
  result =
      frame.rows * frame.cols <= LARGEST_PREVIEW
          ? mw_level_reframe (mw_document_get_level (self->document), frame, get_outside (self))
          : NULL;
  mw_preview_set_level (self->preview, result);
  gtk_label_set_text (self->warning,
                      cuts_off (frame, details->start) ? _ ("The start will be cut off")
                      : cuts_off (frame, details->end) ? _ ("The end will be cut off")
                      : cuts_off_fixture (frame, details->fixtures)
                          ? _ ("Game pieces will be cut off")
                          : "");
}

static void
anchor_toggled_cb (GtkCheckButton *button, MwResizeDialog *self)
{
  int row;
  int col;

  if (!gtk_check_button_get_active (button))
    return;
  gtk_grid_query_child (self->anchors, GTK_WIDGET (button), &col, &row, NULL, NULL);
  self->anchor = row * 3 + col;
  changed_cb (self);
}

static gboolean
mw_resize_dialog_accept (MwForm *form)
{
  MwResizeDialog *self = MW_RESIZE_DIALOG (form);

  mw_edit_reframe (self->document, get_frame (self), get_outside (self));
  return TRUE;
}

static void
mw_resize_dialog_dispose (GObject *object)
{
  g_clear_object (&MW_RESIZE_DIALOG (object)->document);
  G_OBJECT_CLASS (mw_resize_dialog_parent_class)->dispose (object);
}

static void
mw_resize_dialog_class_init (MwResizeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_resize_dialog_dispose;
  MW_FORM_CLASS (klass)->accept = mw_resize_dialog_accept;
  g_type_ensure (MW_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/resize-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwResizeDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MwResizeDialog, width);
  gtk_widget_class_bind_template_child (widget_class, MwResizeDialog, height);
  gtk_widget_class_bind_template_child (widget_class, MwResizeDialog, anchors);
  gtk_widget_class_bind_template_child (widget_class, MwResizeDialog, walled);
  gtk_widget_class_bind_template_child (widget_class, MwResizeDialog, warning);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
}

static void
mw_resize_dialog_init (MwResizeDialog *self)
{
  const char *const names[] = { _ ("Top left"),    _ ("Top"),    _ ("Top right"),
                                _ ("Left"),        _ ("Centre"), _ ("Right"),
                                _ ("Bottom left"), _ ("Bottom"), _ ("Bottom right") };

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->anchors), GTK_TEXT_DIR_LTR);
  for (int i = 0; i < 9; i++) {
    GtkWidget *button =
        g_object_new (GTK_TYPE_CHECK_BUTTON, "group", gtk_grid_get_child_at (self->anchors, 0, 0),
                      "active", i == 0, "tooltip-text", names[i], NULL);

    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    names[i], -1);
    gtk_grid_attach (self->anchors, button, i % 3, i / 3, 1, 1);
    g_signal_connect (button, "toggled", G_CALLBACK (anchor_toggled_cb), self);
  }
}

void
mw_resize_dialog_show (GtkWindow *parent, MwDocument *document)
{
  MwResizeDialog *self = g_object_new (MW_TYPE_RESIZE_DIALOG, "transient-for", parent, NULL);
  const MwLevel *level = mw_document_get_level (document);

  gtk_spin_button_set_value (self->width, level->cols);
  gtk_spin_button_set_value (self->height, level->rows);
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  changed_cb (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->width));
  gtk_window_present (GTK_WINDOW (self));
}
