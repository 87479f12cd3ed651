#include "app/window/clipboard-actions.h"

#include <glib/gi18n.h>

#include "app/dialogs/import-dialog.h"
#include "app/window/actions.h"
#include "formats/reader.h"

typedef struct {
  MwCanvas *canvas;
  MwSession *session;
} Request;

/* What was last copied here. Text cannot hold pins or fixtures, so the same text pastes this
 * instead. */
static GBytes *copied_text;
static MwLevel *copied_piece;

static MwPrompter *
get_prompter (MwCanvas *canvas)
{
  return MW_PROMPTER (gtk_widget_get_root (GTK_WIDGET (canvas)));
}

static gboolean
has_lost_fixtures (const MwLevel *level, const MwLevel *piece, MwRect place)
{
  const MwFixtures *fixtures = piece->details.fixtures;

  for (int i = 0; i < fixtures->count; i++)
    if (mw_level_get_fixture (level, MW_CELL (place.row + fixtures->items[i].cell.row,
                                              place.col + fixtures->items[i].cell.col)) == NULL)
      return TRUE;
  return FALSE;
}

static void
paste_piece (MwCanvas *canvas, const MwLevel *piece)
{
  MwSession *session = mw_canvas_get_session (canvas);
  const MwLevel *level = mw_session_get_level (session);
  MwRect selected = mw_selection_get_rect (mw_session_get_selection (session));
  MwCell corner = mw_editor_get_cursor (mw_session_get_editor (session));

  if (piece->rows > level->rows || piece->cols > level->cols)
    mw_prompter_do (get_prompter (canvas), toast,
                    _ ("The level was enlarged to hold what you pasted"));
  if (!mw_cell_is_set (corner))
    corner = mw_rect_is_empty (selected)
                 ? mw_viewport_cell_at (mw_canvas_get_viewport (canvas), 0, 0)
                 : MW_CELL (selected.row, selected.col);
  mw_editor_set_tool (mw_session_get_editor (session), mw_tool_named ("select"));
  mw_selection_paste (mw_session_get_selection (session), piece, corner);
  if (has_lost_fixtures (mw_session_get_level (session), piece,
                         mw_selection_get_rect (mw_session_get_selection (session))))
    mw_prompter_do (
        get_prompter (canvas), toast,
        _ ("Left out: half a teleporter pair, a ninth name, or a piece on the start or end"));
}

static void
paste_reading (MwCanvas *canvas, const MwReading *reading)
{
  paste_piece (canvas, reading->level);
}

static void
paste_text (MwCanvas *canvas, const char *text)
{
  g_autoptr (MwReading) reading = mw_reading_new (NULL);
  g_autoptr (GError) error = NULL;

  reading->source.data = g_bytes_new (text, strlen (text));
  reading->options.may_ask = TRUE;
  reading->options.is_fragment = TRUE;
  if (copied_text != NULL && g_bytes_equal (copied_text, reading->source.data)) {
    paste_piece (canvas, copied_piece);
  } else if (!mw_reading_run (reading, &error)) {
    g_autofree char *message = mw_reading_describe_error (reading, _ ("Clipboard"), error);

    mw_prompter_tell (get_prompter (canvas), _ ("Could Not Paste"), message);
  } else if (reading->question != NULL || reading->is_binary) {
    g_signal_connect_object (mw_import_dialog_show (GTK_WINDOW (get_prompter (canvas)), reading),
                             "result", G_CALLBACK (paste_reading), canvas, G_CONNECT_SWAPPED);
  } else {
    paste_reading (canvas, reading);
    for (guint i = 0; i < reading->notes->len; i++)
      mw_prompter_do (get_prompter (canvas), toast, reading->notes->pdata[i]);
  }
}

static void
text_arrived_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (MwCanvas) canvas = request->canvas;
  g_autoptr (MwSession) session = request->session;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  /* The other program may have taken a while to answer. */
  if (mw_canvas_get_session (canvas) != session)
    return;
  if (text != NULL)
    paste_text (canvas, text);
  else
    mw_prompter_do (get_prompter (canvas), toast, _ ("There is no text on the clipboard"));
}

static void
copy_cb (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  MwSelection *selection = mw_session_get_selection (mw_canvas_get_session (canvas));
  MwWriting writing = { .format = mw_format_named ("txt") };
  g_autofree char *text = NULL;

  g_clear_pointer (&copied_piece, mw_level_free);
  g_clear_pointer (&copied_text, g_bytes_unref);
  copied_piece = mw_selection_copy (selection);
  copied_text = writing.format->write (copied_piece, &writing, NULL);
  text = g_strndup (g_bytes_get_data (copied_text, NULL), g_bytes_get_size (copied_text));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (canvas), text);
  if (mw_action_is (action, "cut"))
    mw_selection_delete (selection);
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  Request request = { g_object_ref (canvas), g_object_ref (mw_canvas_get_session (canvas)) };

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (canvas), NULL, text_arrived_cb,
                                 g_memdup2 (&request, sizeof request));
}

void
mw_clipboard_actions_add (GActionMap *map, MwCanvas *canvas)
{
  static const GActionEntry actions[] = {
    { "cut", copy_cb },
    { "copy", copy_cb },
    { "paste", paste_cb },
  };

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), canvas);
}
