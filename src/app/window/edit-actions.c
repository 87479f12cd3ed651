#include "app/window/edit-actions.h"

#include "app/dialogs/details-dialog.h"
#include "app/dialogs/resize-dialog.h"
#include "app/window/actions.h"
#include "model/editing/commands.h"
#include "model/undo.h"

static MwEditor *
get_editor (gpointer workspace)
{
  return mw_session_get_editor (mw_workspace_get_session (workspace));
}

static MwSelection *
get_selection (gpointer workspace)
{
  return mw_editor_get_selection (get_editor (workspace));
}

static const MwLevel *
get_level (gpointer workspace)
{
  return mw_session_get_level (mw_workspace_get_session (workspace));
}

static void
step_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_workspace_step (workspace, mw_action_is (action, "undo"));
}

static void
tool_cb (GSimpleAction *action, GVariant *name, gpointer workspace)
{
  const MwTool *tool = mw_tool_named (g_variant_get_string (name, NULL));

  if (tool != NULL)
    mw_editor_set_tool (get_editor (workspace), tool);
}

static void
cycle_symmetry_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_edit_set_symmetry (mw_actions_get_document (workspace),
                        (mw_symmetry_of (get_level (workspace)) + 1) % MW_N_SYMMETRIES);
}

static void
wrap_cb (GSimpleAction *action, GVariant *state, gpointer workspace)
{
  mw_edit_set_wrap (mw_actions_get_document (workspace),
                    mw_action_is (action, "wrap-left-right") ? MW_WRAP_LEFT_RIGHT
                                                             : MW_WRAP_TOP_BOTTOM,
                    g_variant_get_boolean (state));
}

static void
make_symmetric_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_edit_make_symmetric (mw_actions_get_document (workspace));
}

static void
select_all_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_editor_set_tool (get_editor (workspace), mw_tool_named ("select"));
  mw_selection_set_rect (get_selection (workspace), mw_level_bounds (get_level (workspace)));
}

static void
delete_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_edit_delete (get_editor (workspace));
}

static void
transform_cb (GSimpleAction *action, GVariant *name, gpointer workspace)
{
  static const char *const names[] = { [MW_FLIP_LEFT_RIGHT] = "flip-left-right",
                                       [MW_FLIP_TOP_BOTTOM] = "flip-top-bottom",
                                       [MW_TURN_RIGHT] = "turn-right",
                                       [MW_TURN_LEFT] = "turn-left",
                                       [MW_INVERT] = "invert" };

  for (MwTransform transform = 0; transform < G_N_ELEMENTS (names); transform++)
    if (g_str_equal (names[transform], g_variant_get_string (name, NULL)))
      mw_selection_transform (get_selection (workspace), transform);
}

static void
crop_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_selection_crop (get_selection (workspace));
}

static void
add_border_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_edit_reframe (mw_actions_get_document (workspace),
                   mw_rect_grow (mw_level_bounds (get_level (workspace)), 1), MW_WALL);
}

static void
remove_end_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_edit_remove_end (mw_actions_get_document (workspace));
}

static void
fill_treats_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_edit_fill_with_treats (mw_actions_get_document (workspace));
}

static void
resize_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_resize_dialog_show (mw_actions_get_window (workspace), mw_actions_get_document (workspace));
}

static void
details_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_details_dialog_show (mw_actions_get_window (workspace), mw_actions_get_document (workspace));
}

void
mw_edit_actions_add (MwWorkspace *workspace)
{
  static const GActionEntry actions[] = {
    { "undo", step_cb },
    { "redo", step_cb },
    { "tool", NULL, "s", "'wall'", tool_cb },
    { "cycle-symmetry", cycle_symmetry_cb },
    { "wrap-left-right", NULL, NULL, "false", wrap_cb },
    { "wrap-top-bottom", NULL, NULL, "false", wrap_cb },
    { "make-symmetric", make_symmetric_cb },
    { "select-all", select_all_cb },
    { "delete", delete_cb },
    { "transform", transform_cb, "s" },
    { "crop", crop_cb },
    { "add-border", add_border_cb },
    { "remove-end", remove_end_cb },
    { "fill-treats", fill_treats_cb },
    { "resize", resize_cb },
    { "details", details_cb },
  };

  mw_actions_add (workspace, actions);
}

void
mw_edit_actions_update (MwWorkspace *workspace)
{
  GtkWindow *window = mw_actions_get_window (workspace);
  const MwLevel *level = get_level (workspace);
  gboolean is_editable =
      mw_session_get_mode (mw_workspace_get_session (workspace)) != MW_MODE_PLAYING;
  gboolean has_selection = !mw_rect_is_empty (mw_selection_get_rect (get_selection (workspace)));
  static const char *const unconditional[] = {
    "tool",       "grow-brush", "toggle-filled", "cycle-paint",     "cycle-symmetry",
    "select-all", "copy",       "paste",         "delete",          "transform",
    "resize",     "details",    "cycle-detail",  "wrap-left-right", "wrap-top-bottom"
  };
  const struct {
    const char *name;
    gboolean is_possible;
  } conditional[] = {
    { "undo", mw_workspace_can_step (workspace, TRUE) },
    { "redo", mw_workspace_can_step (workspace, FALSE) },
    { "cut", has_selection },
    { "crop", has_selection },
    { "make-symmetric", mw_symmetry_of (level) != MW_ASYMMETRIC },
    { "add-border", MAX (level->rows, level->cols) + 2 <= MW_MAX_SIDE },
    { "remove-end", mw_cell_is_set (level->details.end) },
    { "fill-treats", mw_cell_is_set (level->details.start) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (unconditional); i++)
    mw_actions_enable (workspace, unconditional[i], is_editable);
  for (gsize i = 0; i < G_N_ELEMENTS (conditional); i++)
    mw_actions_enable (workspace, conditional[i].name, is_editable && conditional[i].is_possible);
  g_simple_action_set_state (
      mw_actions_find (window, "wrap-left-right"),
      g_variant_new_boolean ((level->details.wrap & MW_WRAP_LEFT_RIGHT) != 0));
  g_simple_action_set_state (
      mw_actions_find (window, "wrap-top-bottom"),
      g_variant_new_boolean ((level->details.wrap & MW_WRAP_TOP_BOTTOM) != 0));
  g_simple_action_set_state (
      mw_actions_find (window, "tool"),
      g_variant_new_string (mw_editor_get_tool (get_editor (workspace))->name));
}
