/* A game may leave room for the score beside its board. Tunnels open onto that room, but it is no
 * part of the maze. */
#pragma once

#include "core/level.h"

/* The rectangle inside such margins; the level's bounds if it has none. */
MwRect mw_margin_find_inside (const MwLevel *level);
/* A copy in which the margins are wall; or NULL if the player gets into none. */
MwLevel *mw_margin_wall_up (const MwLevel *level);
