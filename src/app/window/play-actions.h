/* Playing the level, and watching it being searched. */
#pragma once

#include "model/workspace.h"

/* With the keys that move the player. */
void mw_play_actions_add (MwWorkspace *workspace);
void mw_play_actions_update (MwWorkspace *workspace);
