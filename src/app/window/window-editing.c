/* The actions that change the level, and when each is available. */
#include <glib/gi18n.h>

#include "app/dialogs/details-dialog.h"
#include "app/dialogs/resize-dialog.h"
#include "app/window/window-private.h"
#include "core/symmetry.h"

static MwSelection *
get_selection (gpointer self)
{
  return mw_editor_get_selection (MW_WINDOW (self)->editor);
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
tool_changed_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  const MwTool *tool = mw_tool_named (g_variant_get_string (name, NULL));

  if (tool == NULL)
    return;
  g_simple_action_set_state (action, name);
  mw_editor_set_tool (MW_WINDOW (self)->editor, tool);
}

static void
grow_brush_cb (GSimpleAction *action, GVariant *by, gpointer self)
{
  mw_options_bar_grow_brush (MW_WINDOW (self)->options_bar, g_variant_get_int32 (by));
}

static void
toggle_filled_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_options_bar_toggle_filled (MW_WINDOW (self)->options_bar);
}

static void
cycle_paint_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_options_bar_cycle_paint (MW_WINDOW (self)->options_bar);
}

static void
cycle_symmetry_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MwLevel *level = mw_document_begin_edit (mw_window_get_document (self));

  mw_symmetry_assign (level, (mw_symmetry_of (level) + 1) % MW_N_SYMMETRIES);
  mw_document_commit_edit (mw_window_get_document (self));
}

static void
make_symmetric_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_level_make_symmetric (mw_document_begin_edit (mw_window_get_document (self)));
  mw_document_commit_edit (mw_window_get_document (self));
}

static void
select_all_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_window_choose_tool (self, "select");
  mw_selection_set_rect (get_selection (self),
                         mw_level_bounds (mw_document_get_level (mw_window_get_document (self))));
}

static void
delete_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MwWindow *self = data;
  MwCell cursor = mw_editor_get_cursor (self->editor);

  if (!mw_rect_is_empty (mw_selection_get_rect (get_selection (self)))) {
    mw_selection_delete (get_selection (self));
  } else if (mw_cell_is_set (cursor)) {
    mw_level_clear (mw_document_begin_edit (self->document), mw_rect_spanning (cursor, cursor));
    mw_document_commit_edit (self->document);
  }
}

static void
transform_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  static const char *const names[] = { [MW_FLIP_LEFT_RIGHT] = "flip-left-right",
                                       [MW_FLIP_TOP_BOTTOM] = "flip-top-bottom",
                                       [MW_TURN_RIGHT] = "turn-right",
                                       [MW_TURN_LEFT] = "turn-left",
                                       [MW_INVERT] = "invert" };

  for (MwTransform transform = 0; transform < G_N_ELEMENTS (names); transform++)
    if (g_str_equal (names[transform], g_variant_get_string (name, NULL)))
      mw_selection_transform (get_selection (self), transform);
}

static void
crop_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_selection_crop (get_selection (self));
}

static void
add_border_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const MwLevel *level = mw_document_get_level (mw_window_get_document (self));
  g_autoptr (MwLevel) framed =
      mw_level_reframe (level, mw_rect_grow (mw_level_bounds (level), 1), MW_WALL);

  mw_document_apply (mw_window_get_document (self), framed);
}

static void
remove_end_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MwLevel *level = mw_document_begin_edit (mw_window_get_document (self));

  mw_level_set (level, level->details.end, MW_FLOOR);
  mw_document_commit_edit (mw_window_get_document (self));
}

static void
resize_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_resize_dialog_show (self);
}

static void
details_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_details_dialog_show (self);
}

static const GActionEntry actions[] = {
  { "undo", undo_cb },
  { "redo", redo_cb },
  { "tool", NULL, "s", "'wall'", tool_changed_cb },
  { "grow-brush", grow_brush_cb, "i" },
  { "toggle-filled", toggle_filled_cb },
  { "cycle-paint", cycle_paint_cb },
  { "cycle-symmetry", cycle_symmetry_cb },
  { "make-symmetric", make_symmetric_cb },
  { "select-all", select_all_cb },
  { "cut", mw_window_cut_cb },
  { "copy", mw_window_copy_cb },
  { "paste", mw_window_paste_cb },
  { "delete", delete_cb },
  { "transform", transform_cb, "s" },
  { "crop", crop_cb },
  { "add-border", add_border_cb },
  { "remove-end", remove_end_cb },
  { "resize", resize_cb },
  { "details", details_cb },
};

static gboolean
is_available (MwWindow *self, const char *name)
{
  const MwLevel *level = mw_document_get_level (self->document);

  if (g_str_equal (name, "undo"))
    return mw_document_can_undo (self->document);
  if (g_str_equal (name, "redo"))
    return mw_document_can_redo (self->document);
  if (g_str_equal (name, "cut") || g_str_equal (name, "crop"))
    return !mw_rect_is_empty (mw_selection_get_rect (get_selection (self)));
  if (g_str_equal (name, "remove-end"))
    return mw_cell_is_set (level->details.end);
  if (g_str_equal (name, "make-symmetric"))
    return mw_symmetry_of (level) != MW_ASYMMETRIC;
  return !g_str_equal (name, "add-border") || MAX (level->rows, level->cols) + 2 <= MW_MAX_SIDE;
}

void
mw_window_init_editing (MwWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

void
mw_window_update_actions (MwWindow *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (mw_window_get_action (self, actions[i].name),
                                 self->game == NULL && is_available (self, actions[i].name));
}

void
mw_window_choose_tool (MwWindow *self, const char *name)
{
  g_action_change_state (G_ACTION (mw_window_get_action (self, "tool")),
                         g_variant_new_string (name));
}
