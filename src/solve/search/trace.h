/* What a finished search looks like, at a byte a cell. */
#pragma once

#include "core/progress.h"
#include "solve/search/route.h"
#include "solve/search/search.h"

typedef struct {
  /* With keys a cell can be visited again, and so there are more visits than cells. */
  int n_visited;
  int n_cells;
  /* For a level without an end, which is flooded: its treats, and those among the visited. */
  gboolean is_flood;
  int n_treats;
  int n_treats_visited;
  /* Of this search's own route to the end, or MW_NO_ROUTE. */
  int steps;
  /* Row by row: 0 if not visited, else 1 to max_shade, by distance for BFS and by order for DFS.
   * With keys, the last visit counts. */
  guint8 *shades;
  int max_shade;
  MwRoute *route;
} MwTrace;

/* Searches from the start until the end is visited, or through all that can be reached. Its
 * @progress is the share of the floor that it has visited. */
MwTrace *mw_trace_new (const MwLevel *level, MwAlgorithm algorithm, MwProgress *progress);
void mw_trace_free (MwTrace *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTrace, mw_trace_free)
