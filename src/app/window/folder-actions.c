#include "app/window/folder-actions.h"

static void
show_cb (GSimpleAction *action, GVariant *position, gpointer browser)
{
  mw_browser_show (browser, g_variant_get_uint32 (position));
}

static void
step_cb (GSimpleAction *action, GVariant *by, gpointer browser)
{
  mw_browser_step (browser, g_variant_get_int32 (by) >= 0);
}

static void
play_next_cb (GSimpleAction *action, GVariant *parameter, gpointer browser)
{
  mw_browser_play_next (browser);
}

static void
move_cb (GSimpleAction *action, GVariant *by, gpointer browser)
{
  mw_browser_move (browser, g_variant_get_int32 (by));
}

static void
sort_cb (GSimpleAction *action, GVariant *parameter, gpointer browser)
{
  mw_browser_sort (browser);
}

static void
duplicate_cb (GSimpleAction *action, GVariant *parameter, gpointer browser)
{
  mw_browser_duplicate (browser);
}

void
mw_folder_actions_add (GActionMap *map, MwBrowser *browser)
{
  static const GActionEntry actions[] = {
    { "show-entry", show_cb, "u" },      { "step-entry", step_cb, "i" },
    { "move-entry", move_cb, "i" },      { "sort-entries", sort_cb },
    { "duplicate-entry", duplicate_cb }, { "play-next", play_next_cb },
  };

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), browser);
}
