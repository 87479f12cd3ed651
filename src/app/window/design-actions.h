/* The cures that the analysis offers, variants, campaigns, and Make Harder and Easier. */
#pragma once

#include "model/workspace.h"

void mw_design_actions_add (MwWorkspace *workspace);
void mw_design_actions_update (MwWorkspace *workspace);
