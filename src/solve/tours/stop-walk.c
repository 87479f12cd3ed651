#include "solve/tours/stop-walk.h"

#include "solve/search.h"
#include "solve/tours/stop-order.h"

/* The searches for the nearest stop may visit the core this many times over, and this many cells.
 */
#define NEAREST_PASSES 24
#define NEAREST_VISITS 2000000

typedef struct {
  const MwNetwork *network;
  /* The core alone. */
  MwLevel *level;
  MwSearch *search;
  MwGrid *walked;
  MwWalkPlan *plan;
} Walker;

static Walker
walker_new (const MwNetwork *network, GCancellable *cancellable)
{
  MwLevel *level = mw_level_copy (network->level);
  Walker self = { network, level, NULL, mw_grid_new (level->rows, level->cols),
                  mw_walk_plan_new (network) };

  mw_grid_fill (level->walls, mw_level_bounds (level), TRUE);
  mw_grid_fill_mask (level->walls, network->core, FALSE);
  mw_grid_set (self.walked, level->details.start, TRUE);
  self.search = mw_search_new (level, MW_BFS, cancellable);
  return self;
}

/* Records the way to the cell that the search visited last. */
static void
record_leg (Walker *self)
{
  MwPlace from = mw_search_get_place (self->search);

  while (mw_search_step_back (self->search, &from))
    mw_grid_set (self->walked, mw_walk_plan_cross (self->plan, from.cell, from.onwards), TRUE);
}

static void
walk_between (Walker *self, MwCell from, MwCell to)
{
  mw_search_begin (self->search, from);
  if (mw_search_run_to (self->search, to))
    record_leg (self);
}

static MwWalkPlan *
walker_finish (Walker *self, MwCell last)
{
  if (mw_cell_is_set (self->level->details.end))
    walk_between (self, last, self->level->details.end);
  else
    mw_walk_plan_finish (self->plan, last);
  mw_search_free (self->search);
  mw_grid_free (self->walked);
  mw_level_free (self->level);
  return self->plan;
}

static int
compare_cells (const void *a, const void *b)
{
  return mw_cell_compare (*(const MwCell *) a, *(const MwCell *) b);
}

/* Stop 0 is the start, then come the needed cells, then the end. Without an end, the last stop is
 * nearer to a cell with a longer tail. */
static int *
measure_distances (Walker *self, const MwCell *stops, GCancellable *cancellable)
{
  const MwNetwork *network = self->network;
  int last = network->n_needed + 1;
  int n_stops = last + 1;
  int *distances = g_new0 (int, (gsize) n_stops *n_stops);

  for (int from = 0; from < last && !g_cancellable_is_cancelled (cancellable); from++) {
    int missing = network->n_needed - from + mw_cell_is_set (self->level->details.end);
    MwCell cell;

    distances[from * n_stops + last] = distances[last * n_stops + from] =
        network->longest_tail - mw_network_get_tail (network, stops[from]);
    for (mw_search_begin (self->search, stops[from]);
         missing > 0 && mw_search_visit (self->search, &cell);) {
      const MwCell *stop = mw_grid_get (network->needed, cell)
                               ? bsearch (&cell, stops + from + 1, network->n_needed - from,
                                          sizeof cell, compare_cells)
                               : NULL;
      const int found[] = { stop != NULL ? (int) (stop - stops) : 0,
                            mw_cell_equal (cell, self->level->details.end) ? last : 0 };

      for (int i = 0; i < 2; missing -= found[i++] != 0)
        if (found[i] != 0)
          distances[from * n_stops + found[i]] = distances[found[i] * n_stops + from] =
              mw_search_get_distance (self->search);
    }
  }
  return distances;
}

/* Joins each stop that is left to the walk, out and back along one tree of shortest ways. */
static void
fetch_the_rest (Walker *self, MwCell root)
{
  MwCell cell;

  for (mw_search_begin (self->search, root); mw_search_visit (self->search, &cell);) {
    MwPlace from = mw_search_get_place (self->search);

    for (gboolean is_loose =
             mw_grid_get (self->network->needed, cell) && !mw_grid_get (self->walked, cell);
         is_loose && mw_search_step_back (self->search, &from);
         is_loose = !mw_grid_get (self->walked, from.cell)) {
      mw_walk_plan_cross (self->plan, from.cell, from.onwards);
      mw_grid_set (self->walked, mw_walk_plan_cross (self->plan, from.cell, from.onwards), TRUE);
    }
  }
}

MwWalkPlan *
mw_stop_walk_by_table (const MwNetwork *network, int *lower_bound, GCancellable *cancellable)
{
  Walker self = walker_new (network, cancellable);
  gboolean is_exact = network->n_needed <= MW_EXACT_TREATS;
  int n_stops = network->n_needed + 2;
  g_autofree MwCell *stops = g_new0 (MwCell, n_stops);
  g_autofree int *order = g_new0 (int, n_stops);
  g_autofree int *distances = NULL;
  MwCell cell = MW_NO_CELL;

  stops[0] = self.level->details.start;
  for (int i = 1; mw_grid_next (network->needed, &cell); i++)
    stops[i] = cell;
  distances = measure_distances (&self, stops, cancellable);
  if (is_exact)
    mw_stop_order_shortest (distances, n_stops, order);
  else
    mw_stop_order_short (distances, n_stops, order, cancellable);
  *lower_bound =
      network->branch_steps - network->longest_tail +
      (int) mw_stop_order_bound (distances, n_stops, mw_cell_is_set (self.level->details.end));
  for (int i = 1; i < n_stops - 1; i++)
    walk_between (&self, stops[order[i - 1]], stops[order[i]]);
  walker_finish (&self, stops[order[n_stops - 2]]);
  *lower_bound = is_exact ? self.plan->steps : *lower_bound;
  return self.plan;
}

MwWalkPlan *
mw_stop_walk_to_nearest (const MwNetwork *network, GCancellable *cancellable)
{
  Walker self = walker_new (network, cancellable);
  gint64 visits = NEAREST_VISITS + (gint64) NEAREST_PASSES * mw_grid_count (network->core);
  MwCell last = self.level->details.start;
  int n_left = network->n_needed - mw_grid_get (network->needed, last);

  for (; n_left > 0 && visits > 0 && !g_cancellable_is_cancelled (cancellable); n_left--) {
    for (mw_search_begin (self.search, last);
         mw_search_visit (self.search, &last) &&
         (!mw_grid_get (network->needed, last) || mw_grid_get (self.walked, last));)
      visits--;
    record_leg (&self);
  }
  if (n_left > 0)
    fetch_the_rest (&self, last);
  return walker_finish (&self, last);
}
