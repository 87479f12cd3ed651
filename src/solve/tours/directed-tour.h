/* The walk over all treats where the way back may differ from the way there. */
#pragma once

#include <gio/gio.h>

#include "core/level.h"

/* The MwPlaces of the walk, for a solvable level with treats. No walk is shorter than
 * @lower_bound. */
GArray *mw_directed_tour_find (const MwLevel *level, int *lower_bound, GCancellable *cancellable);
