/* What generating must not break in a level with tunnels or fixtures. */
#pragma once

#include "core/level.h"

/* The ghosts' pen with its walls, gated or not; or an empty rectangle. */
MwRect mw_mechanisms_find_pen (const MwLevel *level);

/* Locks the fixtures with the walls that make them work, the pen, the tunnels and the pellets that
 * must be eaten. */
void mw_mechanisms_lock (MwLevel *level);

/* How much is wrong with them: a softlock, doors that need not be opened, ghosts and pellets out of
 * reach. An unsolvable level has more faults than any other. */
int mw_mechanisms_count_faults (const MwLevel *level);
