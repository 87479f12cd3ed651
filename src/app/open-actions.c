#include "app/open-actions.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/import-dialog.h"
#include "app/dialogs/new-dialog.h"
#include "app/opening.h"
#include "app/windows.h"
#include "formats/reader.h"
#include "generate/generator.h"

static MwSession *
get_session (MwWindow *window)
{
  return mw_workspace_get_session (mw_window_get_workspace (window));
}

static const char *
get_path (MwWindow *window)
{
  return mw_document_get_path (mw_session_get_document (get_session (window)));
}

static void
made_cb (MwWindow *window, const MwLevel *level)
{
  mw_windows_show_level (window, level);
}

static void
new_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_signal_connect_object (mw_new_dialog_show (window), "result", G_CALLBACK (made_cb), window,
                           G_CONNECT_SWAPPED);
}

static void
new_board_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const MwGenerator *classic = mw_generator_named ("classic");
  g_autoptr (MwLevel) level = mw_generator_run (classic, classic->default_rows,
                                                classic->default_cols, FALSE, g_random_int ());

  mw_windows_show_level (window, level);
}

static void
chosen_cb (GObject *source, GAsyncResult *result, gpointer window)
{
  g_auto (GStrv) paths = mw_dialog_choose_finish (result);

  for (char **path = paths; path != NULL && *path != NULL; path++)
    mw_opening_start (window, *path);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mw_dialog_choose_levels_async (window, get_path (window), chosen_cb, window);
}

static void
open_folder_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mw_dialog_choose_async (window, _ ("Open Folder"), get_path (window), NULL, chosen_cb, window);
}

static void
open_path_cb (GSimpleAction *action, GVariant *path, gpointer window)
{
  mw_opening_start (window, g_variant_get_bytestring (path));
}

static void
open_example_cb (GSimpleAction *action, GVariant *name, gpointer window)
{
  g_autofree char *resource =
      g_strdup_printf (MW_RESOURCES "/examples/%s.maze", g_variant_get_string (name, NULL));
  g_autoptr (MwReading) reading = mw_reading_new (NULL);

  reading->source.data = g_resources_lookup_data (resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  if (reading->source.data != NULL && mw_reading_run (reading, NULL))
    mw_opening_show_reading (window, reading);
}

static void
reinterpreted_cb (MwWindow *window, const MwReading *reading)
{
  mw_document_reload (mw_session_get_document (get_session (window)), reading);
  mw_notices_show_guesses (mw_window_get_notices (window), reading);
}

/* Lets the designer read a foreign file in another way, as one undo step. */
static void
reinterpret_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (MwReading) reading =
      mw_document_prepare_reading (mw_session_get_document (get_session (window)));

  reading->options.may_ask = TRUE;
  if (reading->source.path != NULL)
    g_signal_connect_object (mw_import_dialog_show (window, reading), "result",
                             G_CALLBACK (reinterpreted_cb), window, G_CONNECT_SWAPPED);
}

static gboolean
drop_cb (MwWindow *window, const GValue *value)
{
  for (GSList *item = g_value_get_boxed (value); item != NULL; item = item->next) {
    g_autofree char *name = g_file_get_parse_name (item->data);

    mw_opening_start (window,
                      g_file_peek_path (item->data) != NULL ? g_file_peek_path (item->data) : name);
  }
  return TRUE;
}

void
mw_open_actions_add (MwWindow *window)
{
  static const GActionEntry actions[] = {
    { "new", new_cb },
    { "new-board", new_board_cb },
    { "open", open_cb },
    { "open-folder", open_folder_cb },
    { "open-path", open_path_cb, "ay" },
    { "open-example", open_example_cb, "s" },
    { "reinterpret", reinterpret_cb },
  };
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (drop));
  g_signal_connect_object (mw_window_get_browser (window), "ambiguous",
                           G_CALLBACK (mw_opening_start), window, G_CONNECT_SWAPPED);
}
