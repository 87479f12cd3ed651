/* The window's actions for files, history and the view. */
#include "app/dialogs.h"
#include "app/new-dialog.h"
#include "app/opening.h"
#include "app/window-private.h"

static gboolean
is_on (MwWindow *self, const char *name)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self), name);

  return g_variant_get_boolean (state);
}

static void
new_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_new_dialog_show (self);
}

static void
levels_chosen_cb (gpointer self, const char *const *paths)
{
  for (; *paths != NULL; paths++)
    mw_opening_start (self, *paths);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_dialog_choose_levels (self, mw_document_get_path (mw_window_get_document (self)),
                           levels_chosen_cb);
}

static void
open_path_cb (GSimpleAction *action, GVariant *path, gpointer self)
{
  mw_opening_start (self, g_variant_get_bytestring (path));
}

static void
open_example_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  mw_opening_show_example (self, g_variant_get_string (name, NULL));
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_window_save (self);
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_window_save_as (self);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_document_undo (mw_window_get_document (self));
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_document_redo (mw_window_get_document (self));
}

static void
cancel_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_editor_cancel (MW_WINDOW (self)->editor);
}

static void
zoom_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_canvas_zoom (MW_WINDOW (self)->canvas,
                  g_str_equal (g_action_get_name (G_ACTION (action)), "zoom-in"));
}

static void
zoom_fit_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_canvas_fit (MW_WINDOW (self)->canvas);
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_dialog_show_about (self);
}

static void
tool_changed_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  const MwTool *tool = mw_tool_named (g_variant_get_string (name, NULL));

  if (tool == NULL)
    return;
  g_simple_action_set_state (action, name);
  mw_editor_set_tool (MW_WINDOW (self)->editor, tool);
}

static void
view_changed_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  mw_window_apply_view (self);
}

void
mw_window_init_actions (MwWindow *self)
{
  static const GActionEntry actions[] = {
    { "new", new_cb },
    { "open", open_cb },
    { "open-path", open_path_cb, "ay" },
    { "open-example", open_example_cb, "s" },
    { "save", save_cb },
    { "save-as", save_as_cb },
    { "undo", undo_cb },
    { "redo", redo_cb },
    { "cancel", cancel_cb },
    { "zoom-in", zoom_cb },
    { "zoom-out", zoom_cb },
    { "zoom-fit", zoom_fit_cb },
    { "about", about_cb },
    { "tool", NULL, "s", "'wall'", tool_changed_cb },
    { "show-bfs", NULL, NULL, "false", view_changed_cb },
    { "show-dfs", NULL, NULL, "false", view_changed_cb },
    { "show-grid", NULL, NULL, "true", view_changed_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

void
mw_window_enable_action (MwWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

void
mw_window_apply_view (MwWindow *self)
{
  mw_canvas_set_show_grid (self->canvas, is_on (self, "show-grid"));
  mw_solver_request (self->solver, (is_on (self, "show-bfs") ? MW_PART_BFS : 0) |
                                       (is_on (self, "show-dfs") ? MW_PART_DFS : 0));
}
