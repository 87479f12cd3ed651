/* Makes a maze a lock-and-key puzzle. */
#pragma once

#include "core/level.h"
#include "core/random.h"

/* Puts up to @count doors on cells that every route crosses, each with its key far off the route,
 * before it and behind the door before. Then opens that share of the dead ends, but never round a
 * door. The level must have a route, and no doors. */
void mw_doors_add (MwLevel *level, int count, const MwGrid *openings, int braid, MwRandom *random);
