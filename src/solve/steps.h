#pragma once

#include "solve/search.h"

/* The fewest steps between two cells, without the route. MW_NO_ROUTE if there is none, if either
 * cell is a wall, or if cancelled. */
int mw_minimum_steps (const MwGrid *walls, MwCell from, MwCell to, GCancellable *cancellable);
/* The same from the start to the end, by the level's own rules. */
int mw_steps_to_end (const MwLevel *level, GCancellable *cancellable);
