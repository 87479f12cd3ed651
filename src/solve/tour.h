#pragma once

#include "solve/verdict.h"

/* Up to this many treats, the tour is proven shortest. */
#define MW_EXACT_TREATS 16

/* The walk from the start over every treat, finishing on the end if there is one. The level must be
 * solvable. The result means nothing if the work was cancelled. */
MwLength mw_tour_measure (const MwLevel *level, GCancellable *cancellable);
