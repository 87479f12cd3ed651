/* Saving, reloading and exporting. */
#pragma once

#include "model/workspace.h"

void mw_file_actions_add (MwWorkspace *workspace);
void mw_file_actions_update (MwWorkspace *workspace);
