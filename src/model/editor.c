#include "model/editor.h"

struct _MwEditor {
  GObject parent_instance;

  MwDocument *document;
  const MwTool *tool;
  MwCell cursor;
  /* The tool of the gesture under way, which need not be the chosen one; or NULL. */
  const MwTool *pressed;
  MwGesture gesture;
};

G_DEFINE_FINAL_TYPE (MwEditor, mw_editor, G_TYPE_OBJECT)

static guint changed_signal;

static const MwTool *
tool_for_press (MwEditor *self, MwKind under, gboolean erasing)
{
  if (erasing)
    return mw_tool_named ("eraser");
  if (under == MW_START || under == MW_END)
    return mw_tool_named (under == MW_START ? "start" : "end");
  return self->tool;
}

static void
move_gesture (MwEditor *self, MwCell cell)
{
  self->gesture.previous = self->gesture.current;
  self->gesture.current = cell;
  if (self->pressed->redraws)
    mw_level_assign (self->gesture.level, mw_document_get_settled_level (self->document));
  self->pressed->apply (&self->gesture);
}

/* Undo, a save or another edit may end the gesture's edit while the button is still down. */
static void
document_settled_cb (MwEditor *self)
{
  if (!mw_document_is_editing (self->document))
    self->pressed = NULL;
  mw_editor_set_cursor (self, self->cursor);
}

static void
mw_editor_finalize (GObject *object)
{
  g_object_unref (MW_EDITOR (object)->document);
  G_OBJECT_CLASS (mw_editor_parent_class)->finalize (object);
}

static void
mw_editor_class_init (MwEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_editor_finalize;
  changed_signal = g_signal_new ("changed", MW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mw_editor_init (MwEditor *self)
{
  self->tool = &mw_tools[0];
  self->cursor = MW_NO_CELL;
}

MwEditor *
mw_editor_new (MwDocument *document)
{
  MwEditor *self = g_object_new (MW_TYPE_EDITOR, NULL);

  self->document = g_object_ref (document);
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
  self->tool = tool;
  g_signal_emit (self, changed_signal, 0);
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
  g_signal_emit (self, changed_signal, 0);
}

void
mw_editor_press (MwEditor *self, MwCell cell, gboolean erasing)
{
  MwLevel *level = mw_document_begin_edit (self->document);
  MwKind under = mw_level_get (level, cell);

  if (erasing && self->tool->apply == mw_tool_marker && (under == MW_START || under == MW_END))
    mw_level_set (level, cell, MW_FLOOR);
  self->pressed = tool_for_press (self, under, erasing);
  self->gesture = (MwGesture){ level, cell, cell, cell, self->pressed->kind };
  move_gesture (self, cell);
  mw_document_update_edit (self->document);
}

void
mw_editor_drag (MwEditor *self, const MwCell *path, guint n_cells)
{
  if (self->pressed == NULL || n_cells == 0)
    return;
  /* Only the last position matters to a preview. */
  for (guint i = self->pressed->redraws ? n_cells - 1 : 0; i < n_cells; i++)
    if (!mw_cell_equal (path[i], self->gesture.current))
      move_gesture (self, path[i]);
  mw_document_update_edit (self->document);
}

void
mw_editor_release (MwEditor *self)
{
  if (self->pressed != NULL)
    mw_document_commit_edit (self->document);
}

void
mw_editor_cancel (MwEditor *self)
{
  if (self->pressed != NULL)
    mw_document_cancel_edit (self->document);
}

gboolean
mw_editor_is_pressed (MwEditor *self)
{
  return self->pressed != NULL;
}
