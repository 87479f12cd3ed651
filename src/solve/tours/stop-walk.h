/* Tours that go from one needed cell to the next by searching. */
#pragma once

#include "solve/tours/walk-plan.h"

/* From a table of distances, which costs a search for each needed cell. It is the shortest if there
 * are at most MW_EXACT_TREATS of them. No walk is shorter than @lower_bound. */
MwWalkPlan *mw_stop_walk_by_table (const MwNetwork *network, int *lower_bound,
                                   GCancellable *cancellable);
/* In time that is linear in the cells. */
MwWalkPlan *mw_stop_walk_to_nearest (const MwNetwork *network, GCancellable *cancellable);
