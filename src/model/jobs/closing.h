/* Sees to a workspace's unsaved levels. */

#pragma once

#include "model/workspace.h"

/* Waits for its jobs, and asks one question about them all. The workspace says "closed" if it comes
 * to that, perhaps before this returns. */
void mw_closing_start (MwWorkspace *workspace);

/* Shows and saves each in turn, until one fails. */
void mw_saving_all_start (MwWorkspace *workspace);
