#pragma once

#include "solve/search/search.h"

/* The fewest steps between two cells, without the route, by the quickest search that suits the
 * level. MW_NO_ROUTE if there is none, if either cell is a wall, or if cancelled. */
int mw_minimum_steps (const MwLevel *level, MwCell from, MwCell to, GCancellable *cancellable);
