/* Which walls to remove so that the start reaches its goals. */
#pragma once

#include <gio/gio.h>

#include "core/level.h"

/* The walls that stand between a level's start and those @goals or, with NULL, its being solvable.
 * They are the fewest for one goal and few for several, inner ones before the border's. It spares
 * gates and locked cells, and keeps the symmetry. NULL if nothing helps, or when cancelled. */
MwGrid *mw_repair_level (const MwLevel *level, const MwGrid *goals, GCancellable *cancellable);
