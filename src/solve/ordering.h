/* The length of a path that leaves the first stop, calls at all others and finishes at the last.
 * @distances is a symmetric table of n_stops by n_stops, with at least three stops. */
#pragma once

#include <gio/gio.h>

/* Held-Karp: proven shortest, in time and memory that double with each stop. */
gint64 mw_ordering_shortest (const int *distances, int n_stops);

/* Nearest neighbour, improved by 2-opt and Or-opt moves until none helps. */
gint64 mw_ordering_short (const int *distances, int n_stops, GCancellable *cancellable);
