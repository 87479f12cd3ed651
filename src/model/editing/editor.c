#include "model/editing/editor.h"

#include "model/document/operations.h"
#include "model/editing/tunnels.h"

struct _MwEditor {
  GObject parent_instance;

  MwDocument *document;
  const MwTool *tool;
  MwBrush brush;
  char *pin_name;
  MwSelection *selection;
  MwCell cursor;
  /* The tool of the gesture under way, which need not be the chosen one; or NULL. */
  const MwTool *pressed;
  MwGesture gesture;
  /* The selection that the gesture began on and is moving, or empty. */
  MwRect grabbed;
  /* A teleporter was begun with a click, and follows the cursor until the next. */
  gboolean awaits_second_click;
};

G_DEFINE_FINAL_TYPE (MwEditor, mw_editor, G_TYPE_OBJECT)

static guint changed_signal;
static guint pin_clicked_signal;
static guint tunnel_opened_signal;

static void
emit_changed (MwEditor *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static const MwTool *
tool_for_press (MwEditor *self, MwKind under, MwPressFlags flags)
{
  if (flags & MW_PRESS_ERASING)
    return self->tool->flags & (MW_TOOL_PAINTED | MW_TOOL_LOCKS) ? self->tool
                                                                 : mw_tool_named ("eraser");
  if ((flags & MW_PRESS_GRABBING) && (under == MW_START || under == MW_END) &&
      !(self->tool->flags & (MW_TOOL_SELECTS | MW_TOOL_NAMED | MW_TOOL_LOCKS)))
    return mw_tool_named (under == MW_START ? "start" : "end");
  return self->tool;
}

static MwGesture
begin_gesture (MwEditor *self, const MwTool *tool, MwCell cell, gboolean erasing)
{
  MwGesture gesture = { NULL, self->brush, cell, cell, cell };

  if (erasing || !(tool->flags & MW_TOOL_PAINTED))
    gesture.brush.paint = erasing ? MW_FLOOR : tool->kind;
  if (!(self->tool->flags & MW_TOOL_SIZED))
    gesture.brush.size = 1;
  return gesture;
}

static void
move_selection (MwEditor *self)
{
  const MwGesture *gesture = &self->gesture;

  if (mw_rect_is_empty (self->grabbed))
    mw_selection_set_rect (self->selection, mw_rect_spanning (gesture->anchor, gesture->current));
  else if (!mw_cell_equal (gesture->previous, gesture->current))
    mw_selection_move (self->selection, gesture->level,
                       MW_CELL (self->grabbed.row + gesture->current.row - gesture->anchor.row,
                                self->grabbed.col + gesture->current.col - gesture->anchor.col));
}

static void
move_gesture (MwEditor *self, MwCell cell)
{
  self->gesture.previous = self->gesture.current;
  self->gesture.current = cell;
  if (self->pressed->flags & MW_TOOL_REDRAWS)
    mw_level_assign (self->gesture.level, mw_document_get_settled_level (self->document));
  if (self->pressed->flags & MW_TOOL_SELECTS)
    move_selection (self);
  else
    self->pressed->apply (&self->gesture);
}

/* Undo, a save or another edit may end the gesture's edit while the button is still down. */
static void
document_settled_cb (MwEditor *self)
{
  if (!mw_document_is_editing (self->document)) {
    self->pressed = NULL;
    self->awaits_second_click = FALSE;
  }
  mw_editor_set_cursor (self, self->cursor);
}

static void
mw_editor_finalize (GObject *object)
{
  g_object_unref (MW_EDITOR (object)->selection);
  g_free (MW_EDITOR (object)->pin_name);
  g_object_unref (MW_EDITOR (object)->document);
  G_OBJECT_CLASS (mw_editor_parent_class)->finalize (object);
}

static void
mw_editor_class_init (MwEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_editor_finalize;
  changed_signal = g_signal_new ("changed", MW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  tunnel_opened_signal = g_signal_new ("tunnel-opened", MW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  pin_clicked_signal = g_signal_new ("pin-clicked", MW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void
mw_editor_init (MwEditor *self)
{
  self->tool = &mw_tools[0];
  self->brush = (MwBrush){ 1, MW_WALL, FALSE, MW_GHOST_NAME };
  self->cursor = MW_NO_CELL;
}

MwEditor *
mw_editor_new (MwDocument *document)
{
  MwEditor *self = g_object_new (MW_TYPE_EDITOR, NULL);

  self->document = g_object_ref (document);
  self->selection = mw_selection_new (document);
  g_signal_connect_object (self->selection, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "settled", G_CALLBACK (document_settled_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

MwDocument *
mw_editor_get_document (MwEditor *self)
{
  return self->document;
}

const MwTool *
mw_editor_get_tool (MwEditor *self)
{
  return self->tool;
}

void
mw_editor_set_tool (MwEditor *self, const MwTool *tool)
{
  if (tool == self->tool)
    return;
  if (self->awaits_second_click)
    mw_editor_cancel (self);
  else if (self->pressed != NULL)
    mw_document_commit_edit (self->document);
  self->tool = tool;
  if (!(tool->flags & MW_TOOL_SELECTS))
    mw_selection_set_rect (self->selection, (MwRect){ 0 });
  emit_changed (self);
}

const MwBrush *
mw_editor_get_brush (MwEditor *self)
{
  return &self->brush;
}

void
mw_editor_set_brush (MwEditor *self, const MwBrush *brush)
{
  g_autofree char *old_name = self->pin_name;

  if (self->awaits_second_click)
    mw_editor_cancel (self);
  self->brush = *brush;
  self->brush.pin_name = self->gesture.brush.pin_name = self->pin_name = g_strdup (brush->pin_name);
  emit_changed (self);
}

MwSelection *
mw_editor_get_selection (MwEditor *self)
{
  return self->selection;
}

MwCell
mw_editor_get_cursor (MwEditor *self)
{
  return self->cursor;
}

void
mw_editor_set_cursor (MwEditor *self, MwCell cell)
{
  if (!mw_level_contains (mw_document_get_level (self->document), cell))
    cell = MW_NO_CELL;
  if (mw_cell_equal (cell, self->cursor))
    return;
  self->cursor = cell;
  if (self->awaits_second_click)
    mw_editor_drag (self, &cell, 1);
  emit_changed (self);
}

typedef struct {
  const MwTool *tool;
  MwGesture gesture;
} Click;

static gboolean
run_click (MwLevel *level, gpointer data, GCancellable *cancellable)
{
  Click *click = data;

  click->gesture.level = level;
  if (mw_level_contains (level, click->gesture.anchor))
    click->tool->apply (&click->gesture);
  return TRUE;
}

/* A fill can reach all of a large level. */
static gboolean
click_in_background (MwEditor *self, MwCell cell, MwPressFlags flags)
{
  static const MwOperation operation = { run_click, .free_data = g_free };
  const MwLevel *level = mw_document_get_level (self->document);
  Click click = { tool_for_press (self, mw_level_get (level, cell), flags) };

  if (!(click.tool->flags & MW_TOOL_ONCE) || mw_operations_are_quick (level))
    return FALSE;
  click.gesture = begin_gesture (self, click.tool, cell, (flags & MW_PRESS_ERASING) != 0);
  click.gesture.brush.pin_name = NULL;
  mw_operation_perform (&operation, self->document, g_memdup2 (&click, sizeof click));
  return TRUE;
}

static void
press (MwEditor *self, MwCell cell, MwPressFlags flags)
{
  MwLevel *level = mw_document_begin_edit (self->document);
  MwRect selected = mw_selection_get_rect (self->selection);
  MwKind under = mw_level_get (level, cell);

  if ((flags & MW_PRESS_ERASING) && (self->tool->flags & MW_TOOL_MARKER) &&
      (under == MW_START || under == MW_END))
    mw_level_set (level, cell, MW_FLOOR);
  self->pressed = tool_for_press (self, under, flags);
  self->gesture = begin_gesture (self, self->pressed, cell, (flags & MW_PRESS_ERASING) != 0);
  self->gesture.level = level;
  self->grabbed = mw_rect_contains (selected, cell) ? selected : (MwRect){ 0 };

  move_gesture (self, cell);
  mw_document_update_edit (self->document);
}

void
mw_editor_press (MwEditor *self, MwCell cell, MwPressFlags flags)
{
  if (self->awaits_second_click && (flags & MW_PRESS_ERASING))
    mw_editor_cancel (self);
  else if (self->awaits_second_click)
    mw_editor_drag (self, &cell, 1);
  else if (!click_in_background (self, cell, flags))
    press (self, cell, flags);
}

void
mw_editor_drag (MwEditor *self, const MwCell *path, guint n_cells)
{
  if (self->pressed == NULL || (self->pressed->flags & MW_TOOL_ONCE) || n_cells == 0)
    return;
  /* Only the last position matters to a preview. */
  for (guint i = self->pressed->flags & (MW_TOOL_REDRAWS | MW_TOOL_SELECTS) ? n_cells - 1 : 0;
       i < n_cells; i++)
    if (!mw_cell_equal (path[i], self->gesture.current))
      move_gesture (self, path[i]);
  mw_document_update_edit (self->document);
}

static gboolean
lacks_second_cell (MwEditor *self)
{
  return !self->awaits_second_click && (self->pressed->flags & MW_TOOL_PIECES) &&
         mw_piece_takes (&self->gesture.brush.piece, MW_TAKES_PARTNER) &&
         mw_gesture_is_click (&self->gesture) &&
         mw_cell_is_vacant (self->gesture.level, self->gesture.anchor);
}

void
mw_editor_release (MwEditor *self)
{
  const MwLevel *before = mw_document_get_settled_level (self->document);
  MwCell cell = self->gesture.anchor;
  gboolean is_click_on_pin;
  MwWrap opened;

  if (self->pressed == NULL)
    return;
  if (lacks_second_cell (self)) {
    self->awaits_second_click = TRUE;
    emit_changed (self);
    return;
  }
  is_click_on_pin = (self->pressed->flags & MW_TOOL_NAMED) &&
                    mw_gesture_is_click (&self->gesture) && mw_level_get_pin (before, cell) != NULL;
  opened = mw_tunnels_find_opened (before, self->gesture.level);
  mw_document_commit_edit (self->document);
  if (is_click_on_pin)
    g_signal_emit (self, pin_clicked_signal, 0, cell.row, cell.col);
  if (opened != MW_WRAP_NONE)
    g_signal_emit (self, tunnel_opened_signal, 0, opened);
}

MwCell
mw_editor_get_first_click (MwEditor *self)
{
  return self->awaits_second_click ? self->gesture.anchor : MW_NO_CELL;
}

void
mw_editor_cancel (MwEditor *self)
{
  MwRect restored = self->pressed != NULL ? self->grabbed : (MwRect){ 0 };

  if (self->pressed != NULL)
    mw_document_cancel_edit (self->document);
  mw_selection_set_rect (self->selection, restored);
}

gboolean
mw_editor_is_pressed (MwEditor *self)
{
  return self->pressed != NULL;
}

MwGesture
mw_editor_imagine_click (MwEditor *self)
{
  return begin_gesture (self, self->tool, self->cursor, FALSE);
}
