/* The actions that change the level, and when each is available. */
#pragma once

#include "model/workspace.h"

void mw_edit_actions_add (MwWorkspace *workspace);
/* Also for the clipboard's actions and those of the tool's settings. */
void mw_edit_actions_update (MwWorkspace *workspace);
