#include "solve/tours/stop-walk.h"

#include "solve/search/search.h"
#include "solve/tours/stop-order.h"
#include "solve/tours/stop-table.h"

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

/* The start, and then the needed cells. */
static GArray *
list_stops (const MwNetwork *network)
{
  GArray *stops = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (MwPlace)),
                                       &(MwPlace){ network->level->details.start }, 1);

  for (MwPlace place = { MW_NO_CELL }; mw_grid_next (network->needed, &place.cell);)
    g_array_append_val (stops, place);
  return stops;
}

static MwCell
cell_at (const GArray *stops, int stop)
{
  return g_array_index (stops, MwPlace, stop).cell;
}

/* Without an end, a walk saves most by finishing in a long tail, so the last stop is nearer to
 * those. */
static void
weigh_tails (const MwNetwork *network, const GArray *stops, int *distances)
{
  int last = (int) stops->len;

  for (int stop = 0; stop < last; stop++)
    distances[stop * (last + 1) + last] = distances[last * (last + 1) + stop] =
        network->longest_tail - mw_network_get_tail (network, cell_at (stops, stop));
}

/* Joins each stop that is left to the walk, out and back along one tree of shortest ways. */
static void
fetch_the_rest (Walker *self, MwCell root)
{
  MwPlace from;

  for (mw_search_begin (self->search, root); mw_search_visit (self->search, &from);) {
    for (gboolean is_loose = mw_grid_get (self->network->needed, from.cell) &&
                             !mw_grid_get (self->walked, from.cell);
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
  g_autoptr (GArray) stops = list_stops (network);
  g_autofree int *order = g_new0 (int, n_stops);
  g_autofree int *distances =
      mw_stop_table_measure (self.level, self.search, stops, TRUE, cancellable);

  if (!mw_cell_is_set (self.level->details.end))
    weigh_tails (network, stops, distances);
  if (is_exact) {
    mw_stop_order_shortest (distances, n_stops, NULL, network->n_needed, order);
  } else {
    mw_stop_order_by_nearest (distances, n_stops, order);
    mw_stop_order_improve (distances, n_stops, order, cancellable);
  }
  *lower_bound =
      network->branch_steps - network->longest_tail +
      (int) mw_stop_order_bound (distances, n_stops, mw_cell_is_set (self.level->details.end));
  for (int i = 1; i < n_stops - 1; i++)
    walk_between (&self, cell_at (stops, order[i - 1]), cell_at (stops, order[i]));
  walker_finish (&self, cell_at (stops, order[n_stops - 2]));
  *lower_bound = is_exact ? self.plan->steps : *lower_bound;
  return self.plan;
}

MwWalkPlan *
mw_stop_walk_to_nearest (const MwNetwork *network, GCancellable *cancellable)
{
  Walker self = walker_new (network, cancellable);
  gint64 visits = NEAREST_VISITS + (gint64) NEAREST_PASSES * mw_grid_count (network->core);
  MwPlace last = { self.level->details.start };
  int n_left = network->n_needed - mw_grid_get (network->needed, last.cell);

  for (; n_left > 0 && visits > 0 && !g_cancellable_is_cancelled (cancellable); n_left--) {
    for (mw_search_begin (self.search, last.cell);
         mw_search_visit (self.search, &last) &&
         (!mw_grid_get (network->needed, last.cell) || mw_grid_get (self.walked, last.cell));)
      visits--;
    record_leg (&self);
  }
  if (n_left > 0)
    fetch_the_rest (&self, last.cell);
  return walker_finish (&self, last.cell);
}
