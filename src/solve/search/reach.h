/* Where the player and the ghosts can get to. */
#pragma once

#include <gio/gio.h>

#include "core/level.h"

/* The cells that some walk from @from steps on, with no keys at first. Incomplete if cancelled. */
MwGrid *mw_reach_from (const MwLevel *level, MwCell from, GCancellable *cancellable);
/* The floor outside a @reach. */
MwGrid *mw_reach_list_sealed (const MwLevel *level, const MwGrid *reach);
/* The treats out of reach in a level whose every floor cell has one. Its file may have one value
 * for corridors, the pen and the void, and leave the dots to the game's code. */
MwGrid *mw_reach_list_idle_treats (const MwLevel *level);
/* The cells from which a ghost can get to one of the @goals. */
MwGrid *mw_reach_for_ghosts (const MwLevel *level, const MwGrid *goals);

/* The ghosts' pen in a level with gates: floor that is closed to the player, and has a ghost on it
 * or lies bare behind a gate.
 */
MwGrid *mw_reach_find_pen (const MwLevel *level);
