/* What the files of actions share. Their callbacks get a workspace whose prompter is the window. */
#pragma once

#include <gtk/gtk.h>

#include "model/workspace.h"

static inline GtkWindow *
mw_actions_get_window (gpointer workspace)
{
  return GTK_WINDOW (mw_workspace_get_prompter (workspace));
}

static inline MwDocument *
mw_actions_get_document (gpointer workspace)
{
  return mw_session_get_document (mw_workspace_get_session (workspace));
}

static inline GSimpleAction *
mw_actions_find (gpointer window, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (window, name));
}

static inline void
mw_actions_enable (gpointer workspace, const char *name, gboolean is_enabled)
{
  g_simple_action_set_enabled (mw_actions_find (mw_actions_get_window (workspace), name),
                               is_enabled);
}

static inline gboolean
mw_action_is (GSimpleAction *action, const char *name)
{
  return g_str_equal (g_action_get_name (G_ACTION (action)), name);
}

#define mw_actions_add(workspace, entries)                                                         \
  g_action_map_add_action_entries (G_ACTION_MAP (mw_workspace_get_prompter (workspace)), entries,  \
                                   G_N_ELEMENTS (entries), workspace)
