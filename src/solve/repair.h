/* Which walls to remove so that the start reaches its goals. */
#pragma once

#include <gio/gio.h>

#include "core/level.h"

/* The fewest walls for one goal and few for several, inner ones before the border's. None of
 * @forbidden, which may be NULL, is among them. NULL if that cannot be done, or when cancelled. */
MwGrid *mw_repair_connect (const MwGrid *walls, MwCell start, const MwGrid *goals,
                           const MwGrid *forbidden, GCancellable *cancellable);

/* The end and the treats. */
MwGrid *mw_repair_list_goals (const MwLevel *level);

/* The walls that stand between a level's start and those @goals or, with NULL, its being solvable.
 * It spares gates and locked cells, and keeps the symmetry. NULL if nothing helps. */
MwGrid *mw_repair_level (const MwLevel *level, const MwGrid *goals, GCancellable *cancellable);
