/* Undo and redo for a window. They take the edits of its level and the reorderings of its folder in
 * the order in which they were made. */
#pragma once

#include "model/workspace.h"

gboolean mw_workspace_can_step (MwWorkspace *workspace, gboolean is_undo);
void mw_workspace_step (MwWorkspace *workspace, gboolean is_undo);
