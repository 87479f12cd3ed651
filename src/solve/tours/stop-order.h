/* Orders stops into a path that leaves the first, calls at all others and finishes at the last.
 * @distances is a symmetric table of n_stops by n_stops, with at least three stops. */
#pragma once

#include <gio/gio.h>

/* A table of distances costs one search for each stop, so beyond these a walk is only greedy. */
#define MW_MAX_TABLE_TREATS 1000
#define MW_MAX_TABLE_VISITS ((gint64) 100 * 1000 * 1000)

/* Held-Karp: proven shortest, in time and memory that double with each stop. */
void mw_stop_order_shortest (const int *distances, int n_stops, int *order);
/* Up to this many inner stops, that is worth its cost. */
#define MW_EXACT_TREATS 16

/* Nearest neighbour, improved by 2-opt and Or-opt moves until none helps. */
void mw_stop_order_short (const int *distances, int n_stops, int *order, GCancellable *cancellable);

/* A length that no path can beat: that of the shortest tree, which may leave out the last stop. */
gint64 mw_stop_order_bound (const int *distances, int n_stops, gboolean with_last);

/* For the rest, a row of the table is the distances from one stop, and may have this. */
#define MW_STOP_TOO_FAR (G_MAXINT / 2)

/* Held-Karp where one stop of each group must be called at. @order gets the first stop and those.
 */
void mw_stop_order_shortest_by_group (const int *distances, int n_stops, const int *groups,
                                      int n_groups, int *order);
/* Starts from the stops' own order, which must be possible. */
void mw_stop_order_improve_directed (const int *distances, int n_stops, int *order,
                                     GCancellable *cancellable);
