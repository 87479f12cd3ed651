/* The clipboard carries rows of plain text. */
#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/import-dialog.h"
#include "app/window/window-private.h"
#include "formats/reader.h"

/* What was last copied here. Text cannot hold pins, so the same text pastes this instead. */
static GBytes *copied_text;
static MwLevel *copied_piece;

static void
paste_piece (MwWindow *self, const MwLevel *piece)
{
  MwSelection *selection = mw_editor_get_selection (self->editor);
  const MwLevel *level = mw_document_get_level (self->document);
  MwRect selected = mw_selection_get_rect (selection);
  MwCell corner = mw_editor_get_cursor (self->editor);

  if (piece->rows > level->rows || piece->cols > level->cols)
    mw_window_show_toast (self, _ ("The level was enlarged to hold what you pasted"));
  if (!mw_cell_is_set (corner))
    corner = mw_rect_is_empty (selected)
                 ? mw_viewport_cell_at (mw_canvas_get_viewport (self->canvas), 0, 0)
                 : MW_CELL (selected.row, selected.col);
  mw_window_choose_tool (self, "select");
  mw_selection_paste (selection, piece, corner);
}

static void
paste_reading (MwWindow *self, const MwReading *reading)
{
  paste_piece (self, reading->level);
}

static void
paste_text (MwWindow *self, const char *text)
{
  g_autoptr (MwReading) reading = mw_reading_new (NULL);
  g_autoptr (GError) error = NULL;

  reading->source.data = g_bytes_new (text, strlen (text));
  reading->options.may_ask = TRUE;
  reading->options.is_fragment = TRUE;
  if (copied_text != NULL && g_bytes_equal (copied_text, reading->source.data)) {
    paste_piece (self, copied_piece);
  } else if (!mw_reading_run (reading, &error)) {
    g_autofree char *message = mw_reading_describe_error (reading, _ ("Clipboard"), error);

    mw_dialog_tell (self, _ ("Could Not Paste"), message);
  } else if (reading->question != NULL || reading->is_binary) {
    mw_import_dialog_show (self, reading, paste_reading);
  } else {
    paste_reading (self, reading);
    for (guint i = 0; i < reading->notes->len; i++)
      mw_window_show_toast (self, reading->notes->pdata[i]);
  }
}

static void
text_arrived_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  if (text != NULL)
    paste_text (self, text);
  else
    mw_window_show_toast (self, _ ("There is no text on the clipboard"));
}

void
mw_window_copy_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MwWriting writing = { .format = mw_format_named ("txt") };
  g_autofree char *text = NULL;

  g_clear_pointer (&copied_piece, mw_level_free);
  g_clear_pointer (&copied_text, g_bytes_unref);
  copied_piece = mw_selection_copy (mw_editor_get_selection (MW_WINDOW (self)->editor));
  copied_text = writing.format->write (copied_piece, &writing, NULL);
  text = g_strndup (g_bytes_get_data (copied_text, NULL), g_bytes_get_size (copied_text));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), text);
}

void
mw_window_cut_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_window_copy_cb (action, parameter, self);
  mw_selection_delete (mw_editor_get_selection (MW_WINDOW (self)->editor));
}

void
mw_window_paste_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (self), NULL, text_arrived_cb,
                                 g_object_ref (self));
}
