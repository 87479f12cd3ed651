/* Turns presses and moves, in cells, into edits of a document.
 *
 * Signals:
 *   changed ()   The tool or the cursor changed.
 */
#pragma once

#include "model/document.h"
#include "model/tool.h"

#define MW_TYPE_EDITOR (mw_editor_get_type ())
G_DECLARE_FINAL_TYPE (MwEditor, mw_editor, MW, EDITOR, GObject)

MwEditor *mw_editor_new (MwDocument *document);
MwDocument *mw_editor_get_document (MwEditor *self);

const MwTool *mw_editor_get_tool (MwEditor *self);
void mw_editor_set_tool (MwEditor *self, const MwTool *tool);

/* The cell under the pointer, or MW_NO_CELL. */
MwCell mw_editor_get_cursor (MwEditor *self);
void mw_editor_set_cursor (MwEditor *self, MwCell cell);

/* A gesture is one undo step. @erasing is for the secondary button. */
void mw_editor_press (MwEditor *self, MwCell cell, gboolean erasing);
void mw_editor_drag (MwEditor *self, const MwCell *path, guint n_cells);
void mw_editor_release (MwEditor *self);
void mw_editor_cancel (MwEditor *self);
gboolean mw_editor_is_pressed (MwEditor *self);
