/* Orders stops into a path that leaves the first, calls at all others and finishes at the last.
 * @distances is a table of n_stops by n_stops, with at least three stops. A row holds the distances
 * from one stop, and the way back may be longer or missing. */

#pragma once

#include <gio/gio.h>

/* Where there is no way. Two of them can be added. */
#define MW_STOP_TOO_FAR (G_MAXINT / 2)

/* A table of distances costs one search for each stop, so beyond these a walk is only greedy. */
#define MW_MAX_TABLE_TREATS 1000
#define MW_MAX_TABLE_VISITS ((gint64) 100 * 1000 * 1000)

/* Held and Karp's method: proven shortest, in time and memory that double with each group. The path
 * calls at one inner stop of each group; without @groups, each is a group of its own. @order gets
 * the first stop and those. */
void mw_stop_order_shortest (const int *distances, int n_stops, const int *groups, int n_groups,
                             int *order);
/* Up to this many groups, that is worth its cost. */
#define MW_EXACT_TREATS 16

/* Goes to the nearest stop each time. */
void mw_stop_order_by_nearest (const int *distances, int n_stops, int *order);
/* Shortens a possible @order until no move helps. A move reverses a run of stops (2-opt), or puts a
 * short run elsewhere (Or-opt). */
void mw_stop_order_improve (const int *distances, int n_stops, int *order,
                            GCancellable *cancellable);

/* A length that no path can beat: that of the shortest tree, which may leave out the last stop. */
gint64 mw_stop_order_bound (const int *distances, int n_stops, gboolean with_last);
