/* Orders stops into a path that leaves the first, calls at all others and finishes at the last.
 * @distances is a symmetric table of n_stops by n_stops, with at least three stops. */
#pragma once

#include <gio/gio.h>

/* Held-Karp: proven shortest, in time and memory that double with each stop. */
void mw_stop_order_shortest (const int *distances, int n_stops, int *order);

/* Nearest neighbour, improved by 2-opt and Or-opt moves until none helps. */
void mw_stop_order_short (const int *distances, int n_stops, int *order, GCancellable *cancellable);

/* A length that no path can beat: that of the shortest tree, which may leave out the last stop. */
gint64 mw_stop_order_bound (const int *distances, int n_stops, gboolean with_last);
