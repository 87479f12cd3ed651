#include "solve/tour.h"

#include "solve/ordering.h"
#include "solve/steps.h"

/* A table of distances costs one search for each treat, so beyond these the walk is only greedy. */
#define MAX_TABLE_TREATS 1000
#define MAX_TABLE_VISITS ((gint64) 100 * 1000 * 1000)

static int
compare_cells (const void *a, const void *b)
{
  const MwCell *first = a;
  const MwCell *second = b;

  return first->row != second->row ? first->row - second->row : first->col - second->col;
}

/* Stop 0 is the start, then come the treats, then the end: a free stop if there is none. */
static int *
measure_distances (const MwLevel *level, int n_treats, GCancellable *cancellable)
{
  g_autoptr (MwSearch) search = mw_search_new (level->walls, MW_BFS, cancellable);
  int n_stops = n_treats + 2;
  g_autofree MwCell *stops = g_new0 (MwCell, n_stops);
  int *distances = g_new0 (int, (gsize) n_stops *n_stops);
  MwCell cell = MW_NO_CELL;

  stops[0] = level->details.start;
  for (int i = 1; mw_grid_next (level->treats, &cell); i++)
    stops[i] = cell;
  for (int from = 0; from <= n_treats && !g_cancellable_is_cancelled (cancellable); from++) {
    int missing = n_treats - from + mw_cell_is_set (level->details.end);

    mw_search_begin (search, stops[from]);
    while (missing > 0 && mw_search_visit (search, &cell)) {
      const MwCell *treat = NULL;
      int found[2];
      int n_found = 0;

      if (mw_grid_get (level->treats, cell))
        treat = bsearch (&cell, stops + from + 1, n_treats - from, sizeof cell, compare_cells);
      if (treat != NULL)
        found[n_found++] = (int) (treat - stops);
      if (mw_cell_equal (cell, level->details.end))
        found[n_found++] = n_stops - 1;
      for (int i = 0; i < n_found; i++, missing--)
        distances[from * n_stops + found[i]] = distances[found[i] * n_stops + from] =
            mw_search_get_distance (search);
    }
  }
  return distances;
}

static gint64
walk_to_nearest (const MwLevel *level, int n_treats, GCancellable *cancellable)
{
  g_autoptr (MwSearch) search = mw_search_new (level->walls, MW_BFS, cancellable);
  g_autoptr (MwGrid) left = mw_grid_copy (level->treats);
  MwCell at = level->details.start;
  gint64 steps = 0;

  for (int i = 0; i < n_treats && !g_cancellable_is_cancelled (cancellable); i++) {
    mw_search_begin (search, at);
    while (mw_search_visit (search, &at) && !mw_grid_get (left, at))
      continue;
    mw_grid_set (left, at, FALSE);
    steps += mw_search_get_distance (search);
  }
  if (mw_cell_is_set (level->details.end))
    steps += mw_minimum_steps (level->walls, at, level->details.end, cancellable);
  return steps;
}

MwLength
mw_tour_measure (const MwLevel *level, GCancellable *cancellable)
{
  int n_treats = mw_grid_count (level->treats);
  gboolean exact = n_treats <= MW_EXACT_TREATS;
  g_autofree int *distances = NULL;
  gint64 steps;

  if (n_treats == 0)
    return (MwLength){
      mw_minimum_steps (level->walls, level->details.start, level->details.end, cancellable), TRUE
    };
  if (exact || (n_treats <= MAX_TABLE_TREATS &&
                (gint64) n_treats * level->rows * level->cols <= MAX_TABLE_VISITS)) {
    distances = measure_distances (level, n_treats, cancellable);
    steps = exact ? mw_ordering_shortest (distances, n_treats + 2)
                  : mw_ordering_short (distances, n_treats + 2, cancellable);
  } else {
    steps = walk_to_nearest (level, n_treats, cancellable);
  }
  return (MwLength){ (int) MIN (steps, G_MAXINT), exact };
}
