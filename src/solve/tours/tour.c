#include "solve/tours/tour.h"

#include "solve/search/steps.h"
#include "solve/tours/directed-tour.h"
#include "solve/tours/stop-order.h"
#include "solve/tours/stop-walk.h"
#include "solve/tours/sweep.h"

/* For so few needed cells, Held and Karp's table is quicker than a sweep. */
#define FEW_STOPS 8
/* Each sweep of a proof prunes by the walk that the one before has found. */
#define SWEEP_GROWTH 16

static const struct {
  int n_orders;
  gint64 n_bounds;
  int n_states;
  gint64 table_visits;
} budgets[] = {
  [MW_ESTIMATE] = { 40, 1 << 19, 1 << 13, MW_MAX_TABLE_VISITS / 10 },
  [MW_PROOF] = { 1000, 1 << 24, 1 << 21, MW_MAX_TABLE_VISITS },
};

typedef struct {
  MwNetwork *network;
  MwWalkPlan *best;
  int lower_bound;
  GCancellable *cancellable;
} Planner;

static gboolean
is_done (const Planner *self)
{
  return (self->best != NULL && self->best->steps <= self->lower_bound) ||
         g_cancellable_is_cancelled (self->cancellable);
}

/* Takes @plan. */
static void
keep_shorter (Planner *self, MwWalkPlan *plan)
{
  g_autoptr (MwWalkPlan) longer =
      self->best != NULL && self->best->steps <= plan->steps ? plan : self->best;

  self->best = longer == plan ? self->best : plan;
}

static void
try_sweeps (Planner *self, MwEffort effort)
{
  g_autoptr (MwSweep) sweep =
      !is_done (self)
          ? mw_sweep_new (self->network, budgets[effort].n_orders, budgets[effort].n_bounds)
          : NULL;

  for (int n_states = budgets[MW_ESTIMATE].n_states;
       sweep != NULL && n_states <= budgets[effort].n_states && !is_done (self);
       n_states *= SWEEP_GROWTH)
    mw_sweep_run (sweep, n_states, &self->best, &self->lower_bound, self->cancellable);
}

static gboolean
can_afford_table (const Planner *self, MwEffort effort)
{
  gint64 count = self->network->n_needed;

  return count <= MW_EXACT_TREATS ||
         (count <= MW_MAX_TABLE_TREATS &&
          count * mw_grid_count (self->network->core) <= budgets[effort].table_visits);
}

static void
try_table (Planner *self)
{
  int lower_bound = 0;

  if (!is_done (self))
    keep_shorter (self, mw_stop_walk_by_table (self->network, &lower_bound, self->cancellable));
  self->lower_bound = MAX (self->lower_bound, lower_bound);
}

/* Every needed cell but the start costs a step of its own. */
static int
count_unavoidable_steps (const MwNetwork *network)
{
  return network->branch_steps - network->longest_tail + network->n_needed -
         mw_grid_get (network->needed, network->level->details.start);
}

static void
plan (Planner *self, MwEffort effort)
{
  int n_needed = self->network->n_needed;

  self->lower_bound = count_unavoidable_steps (self->network);
  if (n_needed > FEW_STOPS)
    try_sweeps (self, MW_ESTIMATE);
  /* Where treats are sparse, the parities say little, and a narrow sweep loses its way. */
  if (n_needed <= MW_EXACT_TREATS ||
      (can_afford_table (self, MW_ESTIMATE) &&
       (self->best == NULL || self->best->steps - self->lower_bound > self->lower_bound / 20)))
    try_table (self);
  if (effort == MW_PROOF)
    try_sweeps (self, MW_PROOF);
  if (effort == MW_PROOF && can_afford_table (self, MW_PROOF) &&
      !can_afford_table (self, MW_ESTIMATE))
    try_table (self);
  if (!is_done (self) && !can_afford_table (self, MW_ESTIMATE))
    keep_shorter (self, mw_stop_walk_to_nearest (self->network, self->cancellable));
}

static MwTour
find_undirected (const MwLevel *level, MwEffort effort, gboolean with_moves,
                 GCancellable *cancellable)
{
  g_autoptr (MwNetwork) network = mw_network_new (level, cancellable);
  Planner planner = { network, .cancellable = cancellable };
  MwTour tour = { 0 };

  plan (&planner, effort);
  if (!g_cancellable_is_cancelled (cancellable)) {
    g_assert (planner.best != NULL);
    tour = (MwTour){ { planner.best->steps }, planner.lower_bound };
    tour.moves = with_moves ? mw_walk_plan_unroll (planner.best) : NULL;
  }
  g_clear_pointer (&planner.best, mw_walk_plan_free);
  return tour;
}

static MwTour
find_directed (const MwLevel *level, GCancellable *cancellable)
{
  MwTour tour = { 0 };
  g_autoptr (GArray) places = mw_directed_tour_find (level, &tour.lower_bound, cancellable);

  tour.length.steps = (int) places->len - 1;
  tour.moves = g_malloc (places->len);
  for (int i = 0; i < tour.length.steps; i++)
    tour.moves[i] = g_array_index (places, MwPlace, i).onwards;
  return tour;
}

static MwTour
find (const MwLevel *level, MwEffort effort, gboolean with_moves, GCancellable *cancellable)
{
  MwTour tour = mw_level_has_floor_fixtures (level)
                    ? find_directed (level, cancellable)
                    : find_undirected (level, effort, with_moves, cancellable);

  tour.length.exact = tour.length.steps == tour.lower_bound;
  return tour;
}

MwTour *
mw_tour_new (const MwLevel *level, MwEffort effort, GCancellable *cancellable)
{
  MwTour self = find (level, effort, TRUE, cancellable);
  MwCell cell = level->details.start;

  self.exits = g_malloc0 ((gsize) level->rows * level->cols);
  for (int i = 0; i < self.length.steps; i++) {
    self.exits[(gsize) cell.row * level->cols + cell.col] |= 1 << self.moves[i];
    /* Every door that the walk comes to is open by then. */
    mw_level_step (level, MW_PLAYER, MW_ALL_KEYS, cell, self.moves[i], &cell);
  }
  return g_memdup2 (&self, sizeof self);
}

void
mw_tour_free (MwTour *self)
{
  g_free (self->moves);
  g_free (self->exits);
  g_free (self);
}

MwLength
mw_tour_measure (const MwLevel *level, MwEffort effort, GCancellable *cancellable)
{
  MwTour tour;

  if (!mw_grid_next (level->treats, &MW_NO_CELL))
    return (MwLength){
      mw_minimum_steps (level, level->details.start, level->details.end, cancellable), TRUE
    };
  tour = find (level, effort, FALSE, cancellable);
  g_free (tour.moves);
  return tour.length;
}
