/* Turns presses and moves, in cells, into edits of a document.
 *
 * Signals:
 *   changed ()   The tool, brush, cursor or selection changed.
 *   pin-clicked (int row, int col)   The pin tool was clicked on a pin, which changes nothing.
 *   tunnel-opened (guint MwWrap)   A gesture has opened facing cells of an unwrapped border.
 */
#pragma once

#include "model/editing/selection.h"
#include "model/editing/tool.h"

#define MW_TYPE_EDITOR (mw_editor_get_type ())
G_DECLARE_FINAL_TYPE (MwEditor, mw_editor, MW, EDITOR, GObject)

MwEditor *mw_editor_new (MwDocument *document);
MwDocument *mw_editor_get_document (MwEditor *self);

const MwTool *mw_editor_get_tool (MwEditor *self);
void mw_editor_set_tool (MwEditor *self, const MwTool *tool);

const MwBrush *mw_editor_get_brush (MwEditor *self);
void mw_editor_set_brush (MwEditor *self, const MwBrush *brush);
MwSelection *mw_editor_get_selection (MwEditor *self);

/* The cell that the pointer or the arrow keys are on, or MW_NO_CELL. */
MwCell mw_editor_get_cursor (MwEditor *self);
void mw_editor_set_cursor (MwEditor *self, MwCell cell);

typedef enum {
  MW_PRESS_ERASING = 1 << 0,
  /* On a marker, drag it instead of using the tool. */
  MW_PRESS_GRABBING = 1 << 1,
} MwPressFlags;

/* A gesture is one undo step. */
void mw_editor_press (MwEditor *self, MwCell cell, MwPressFlags flags);
void mw_editor_drag (MwEditor *self, const MwCell *path, guint n_cells);
void mw_editor_release (MwEditor *self);
/* Takes back the gesture under way, or else drops the selection. */
void mw_editor_cancel (MwEditor *self);
gboolean mw_editor_is_pressed (MwEditor *self);
/* The first end of a teleporter while the gesture waits for a click on its second, or MW_NO_CELL.
 */
MwCell mw_editor_get_first_click (MwEditor *self);

/* The gesture, less its level, that the chosen tool would get from a click at the cursor. */
MwGesture mw_editor_imagine_click (MwEditor *self);
