/* The fewest steps between the stops of a tour. */

#pragma once

#include "solve/search/search.h"

/* A table for solve/tours/stop-order.h. @stops is an array of MwPlace that begins with the start.
 * The table has one stop more: the level's end with any keys or, without an end, a place that is no
 * steps away from anywhere. If every step can be taken back, @is_symmetric halves the searching. */
int *mw_stop_table_measure (const MwLevel *level, MwSearch *search, const GArray *stops,
                            gboolean is_symmetric, GCancellable *cancellable);
