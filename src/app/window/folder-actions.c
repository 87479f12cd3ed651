#include "app/window/folder-actions.h"

#include <glib/gi18n.h>

#include "app/dialogs/compare-dialog.h"
#include "app/dialogs/new-dialog.h"
#include "app/dialogs/rename-dialog.h"
#include "app/window/actions.h"
#include "model/jobs/closing.h"
#include "model/jobs/folder-editing.h"
#include "model/jobs/reporting.h"

typedef struct {
  GtkWindow *window;
  MwBrowser *browser;
  MwFolderPanel *panel;
  /* The level that a dialog is asking a name for. */
  MwListedLevel *renamed;
} Parts;

static void
parts_free (gpointer parts)
{
  g_clear_object (&((Parts *) parts)->renamed);
  g_free (parts);
}

static gboolean
is_read (MwListedLevel *level)
{
  return mw_listed_level_get_rating (level) != NULL &&
         mw_listed_level_get_rating (level)->level != NULL;
}

static void
named_cb (Parts *parts, const char *name)
{
  mw_folder_edit_rename (parts->browser, parts->renamed, name);
}

static void
show_cb (GSimpleAction *action, GVariant *position, gpointer data)
{
  const Parts *parts = data;

  mw_browser_show (parts->browser, g_variant_get_uint32 (position));
}

static void
step_cb (GSimpleAction *action, GVariant *by, gpointer data)
{
  const Parts *parts = data;

  mw_browser_step (parts->browser, g_variant_get_int32 (by) >= 0);
}

static void
play_next_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Parts *parts = data;

  mw_browser_play_next (parts->browser);
}

static void
move_cb (GSimpleAction *action, GVariant *by, gpointer data)
{
  const Parts *parts = data;
  g_autoptr (GPtrArray) levels = mw_folder_panel_list_selected (parts->panel);

  for (int i = 0; i < MIN (ABS (g_variant_get_int32 (by)), 1000); i++)
    mw_folder_edit_move (parts->browser, levels, NULL, g_variant_get_int32 (by) > 0);
}

static void
drop_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Parts *parts = data;
  g_autoptr (GPtrArray) levels = mw_folder_panel_list_selected (parts->panel);
  MwFolder *folder = mw_workspace_get_folder (mw_browser_get_workspace (parts->browser));
  guint from;
  guint to;
  gboolean is_after;

  g_variant_get (parameter, "(uub)", &from, &to, &is_after);
  if (mw_folder_get (folder, from) == NULL || mw_folder_get (folder, to) == NULL)
    return;
  if (!g_ptr_array_find (levels, mw_folder_get (folder, from), NULL)) {
    g_ptr_array_set_size (levels, 0);
    g_ptr_array_add (levels, g_object_ref (mw_folder_get (folder, from)));
  }
  mw_folder_edit_move (parts->browser, levels, mw_folder_get (folder, to), is_after);
}

static void
sort_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Parts *parts = data;

  mw_folder_edit_sort (parts->browser);
}

static void
duplicate_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Parts *parts = data;

  mw_folder_edit_duplicate_shown (parts->browser);
}

static void
add_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Parts *parts = data;

  g_signal_connect_object (mw_new_dialog_show (parts->window), "result",
                           G_CALLBACK (mw_folder_edit_add), parts->browser, G_CONNECT_SWAPPED);
}

static void
rename_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Parts *parts = data;
  g_autoptr (GPtrArray) levels = mw_folder_panel_list_selected (parts->panel);

  if (levels->len == 0)
    return;
  g_set_object (&parts->renamed, levels->pdata[0]);
  g_signal_connect_swapped (
      mw_rename_dialog_show (parts->window, mw_listed_level_get_path (parts->renamed)), "result",
      G_CALLBACK (named_cb), parts);
}

static void
trash_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Parts *parts = data;
  g_autoptr (GPtrArray) levels = mw_folder_panel_list_selected (parts->panel);

  mw_folder_edit_trash (parts->browser, levels);
}

static void
compare (GtkWindow *window, const GPtrArray *levels)
{
  const char *paths[] = { mw_listed_level_get_path (levels->pdata[0]),
                          mw_listed_level_get_path (levels->pdata[1]) };
  const MwGameOptions projects[] = { mw_project_find_game (paths[0]),
                                     mw_project_find_game (paths[1]) };
  g_autofree char *first = g_filename_display_basename (paths[0]);
  g_autofree char *second = g_filename_display_basename (paths[1]);
  g_autoptr (MwDifference) difference =
      mw_difference_new (mw_listed_level_get_rating (levels->pdata[0])->level,
                         mw_listed_level_get_rating (levels->pdata[1])->level, projects);

  mw_compare_dialog_show (window, difference, (const char *[]){ first, second }, projects);
}

static void
compare_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Parts *parts = data;
  g_autoptr (GPtrArray) levels = mw_folder_panel_list_selected (parts->panel);

  if (levels->len == 2 && is_read (levels->pdata[0]) && is_read (levels->pdata[1]))
    compare (parts->window, levels);
  else
    mw_prompter_do (MW_PROMPTER (parts->window), toast,
                    _ ("Select two levels first, with Ctrl+click"));
}

static void
report_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Parts *parts = data;

  mw_reporting_start (mw_browser_get_workspace (parts->browser));
}

static void
save_all_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Parts *parts = data;

  mw_saving_all_start (mw_browser_get_workspace (parts->browser));
}

/* These need a folder. */
static const GActionEntry editing_actions[] = {
  { "add-entry", add_cb },           { "rename-entry", rename_cb },
  { "trash-entries", trash_cb },     { "drop-entries", drop_cb, "(uub)" },
  { "compare-entries", compare_cb }, { "save-all", save_all_cb },
  { "report", report_cb },
};

void
mw_folder_actions_add (MwBrowser *browser, MwFolderPanel *panel)
{
  static const GActionEntry actions[] = {
    { "show-entry", show_cb, "u" },      { "step-entry", step_cb, "i" },
    { "move-entry", move_cb, "i" },      { "sort-entries", sort_cb },
    { "duplicate-entry", duplicate_cb }, { "play-next", play_next_cb },
  };
  GtkWindow *window = mw_actions_get_window (mw_browser_get_workspace (browser));
  Parts *parts = g_memdup2 (&(Parts){ window, browser, panel }, sizeof *parts);

  g_object_set_data_full (G_OBJECT (window), "folder-actions", parts, parts_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), parts);
  g_action_map_add_action_entries (G_ACTION_MAP (window), editing_actions,
                                   G_N_ELEMENTS (editing_actions), parts);
  mw_folder_actions_update (mw_browser_get_workspace (browser));
}

void
mw_folder_actions_update (MwWorkspace *workspace)
{
  for (gsize i = 0; i < G_N_ELEMENTS (editing_actions); i++)
    mw_actions_enable (workspace, editing_actions[i].name,
                       mw_workspace_get_folder (workspace) != NULL);
}
