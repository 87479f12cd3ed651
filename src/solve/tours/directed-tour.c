/* A stop is a treat with the keys that are held there. For few treats, Held and Karp's table over
 * all such stops proves the shortest order. Otherwise the walk goes to the nearest treat from which
 * the level can still be finished, and that order is then improved. */
#include "solve/tours/directed-tour.h"

#include "solve/judging/connectivity.h"
#include "solve/search/search.h"
#include "solve/tours/stop-order.h"
#include "solve/tours/stop-table.h"

/* The table of orders has an entry for each stop with each set of treats, and tries each stop from
 * each entry. */
#define MAX_EXACT_TRIES ((gint64) 300 * 1000 * 1000)

typedef struct {
  const MwLevel *level;
  MwSearch *search;
  GCancellable *cancellable;
  /* Of MwPlace: the start, then treats. */
  GArray *stops;
} Tour;

static MwPlace
stop_at (const Tour *self, int stop)
{
  return g_array_index (self->stops, MwPlace, stop);
}

/* Lists every treat with every set of keys, and returns how many places there are in all. */
static gint64
list_all_stops (Tour *self)
{
  gint64 n_places = 0;
  MwPlace place;

  for (mw_search_begin_at (self->search, stop_at (self, 0), NULL);
       mw_search_visit (self->search, &place); n_places++)
    if (mw_grid_get (self->level->treats, place.cell))
      g_array_append_val (self->stops, place);
  return n_places;
}

static void
keep_stops (Tour *self, const int *order, int count)
{
  g_autoptr (GArray) old = self->stops;

  self->stops = g_array_new (FALSE, FALSE, sizeof (MwPlace));
  for (int i = 0; i < count; i++)
    g_array_append_val (self->stops, g_array_index (old, MwPlace, order[i]));
}

static void
order_exactly (Tour *self, int n_treats)
{
  int n_stops = (int) self->stops->len + 1;
  g_autofree int *distances =
      mw_stop_table_measure (self->level, self->search, self->stops, FALSE, self->cancellable);
  g_autofree int *groups = g_new0 (int, n_stops);
  g_autofree int *order = g_new0 (int, n_treats + 1);
  int treat = 0;

  for (MwCell cell = MW_NO_CELL; mw_grid_next (self->level->treats, &cell); treat++)
    for (int stop = 1; stop < n_stops - 1; stop++)
      groups[stop] = mw_cell_equal (stop_at (self, stop).cell, cell) ? treat : groups[stop];
  if (!g_cancellable_is_cancelled (self->cancellable))
    mw_stop_order_shortest (distances, n_stops, groups, n_treats, order);
  keep_stops (self, order, n_treats + 1);
}

typedef struct {
  const MwStages *stages;
  /* The nodes that have treats left. */
  guint64 *wanted;
  /* Stages in which the walk can be finished, and how many of them are behind it. */
  GArray *plan;
  guint n_passed;
  /* The round in which each stage was last found to be of no use. */
  int *refused;
  gint64 work;
} Planner;

static int
find_next_needed (Planner *self)
{
  for (;; self->n_passed++) {
    int stage = g_array_index (self->plan, int, self->n_passed);

    for (int word = 0; word < self->stages->n_words; word++)
      if (self->wanted[word] & mw_stages_get_holds (self->stages, stage)[word])
        return stage;
  }
}

static gboolean
may_go_to (Planner *self, int stage, int round)
{
  if (stage == find_next_needed (self))
    return TRUE;
  if (self->refused[stage] != round &&
      mw_stages_plan (self->stages, stage, self->wanted, self->plan, &self->work) == MW_YES) {
    self->n_passed = 0;
    return TRUE;
  }
  self->refused[stage] = round;
  return FALSE;
}

static void
order_by_nearest (Tour *self, int n_treats)
{
  const MwLevel *level = self->level;
  g_autoptr (MwStages) stages = mw_connectivity_find_stages (level);
  g_autofree int *labels = mw_regions_label (stages->regions);
  g_autoptr (MwGrid) treats = mw_grid_copy (level->treats);
  g_autofree int *counts = g_new0 (int, stages->regions->n_nodes);
  g_autofree guint64 *wanted = mw_stages_list_treats (stages);
  g_autoptr (GArray) plan = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree int *refused = g_new0 (int, stages->n_stages);
  Planner planner = { stages, wanted, plan, 0, refused, MW_WORK_LIMIT };
  MwPlace place = stop_at (self, 0);

  g_array_set_size (self->stops, 1);
  mw_stages_plan (stages, stages->n_stages - 1, wanted, plan, &planner.work);
  for (int round = 1; round <= n_treats; round++) {
    int node = MW_NO_NODE;

    for (mw_search_begin_at (self->search, place, NULL); node == MW_NO_NODE;) {
      if (!mw_search_visit (self->search, &place))
        return;
      node = mw_grid_get (treats, place.cell)
                 ? labels[place.cell.row * level->cols + place.cell.col]
                 : MW_NO_NODE;
      node = node != MW_NO_NODE &&
                     may_go_to (&planner, mw_stages_find (stages, node, place.keys), round)
                 ? node
                 : MW_NO_NODE;
    }
    g_array_append_val (self->stops, place);
    mw_grid_set (treats, place.cell, FALSE);
    if (++counts[node] == stages->regions->nodes[node].treats)
      mw_stages_set_flip (stages, wanted, node);
  }
}

/* Returns a lower bound. */
static int
improve_order (Tour *self)
{
  int n_stops = (int) self->stops->len + 1;
  g_autofree int *distances =
      mw_stop_table_measure (self->level, self->search, self->stops, FALSE, self->cancellable);
  g_autofree int *order = g_new (int, n_stops);

  for (int stop = 0; stop < n_stops; stop++)
    order[stop] = stop;
  mw_stop_order_improve (distances, n_stops, order, self->cancellable);
  keep_stops (self, order, n_stops - 1);
  /* With other keys in hand, the same treats may be nearer to each other. */
  if (self->level->details.fixtures->openers != 0)
    return n_stops - 2;
  return (int) mw_stop_order_bound (distances, n_stops, mw_cell_is_set (self->level->details.end));
}

/* With @any_keys, to the cell alone. */
static void
walk_to (Tour *self, MwPlace goal, gboolean any_keys, GArray *walk)
{
  MwPlace place;

  for (mw_search_begin_at (self->search, g_array_index (walk, MwPlace, walk->len - 1), NULL);
       mw_search_visit (self->search, &place);) {
    if (mw_cell_equal (place.cell, goal.cell) && (any_keys || place.keys == goal.keys)) {
      mw_search_extend_walk (self->search, walk);
      return;
    }
  }
}

static GArray *
walk_through_stops (Tour *self)
{
  GArray *walk =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (MwPlace)), self->stops->data, 1);
  g_autoptr (MwGrid) uneaten = mw_grid_copy (self->level->treats);

  /* A treat that was eaten on the way is skipped. Whatever follows it can be reached without it. */
  for (guint stop = 1, step = 0; stop < self->stops->len; stop++) {
    if (mw_grid_get (uneaten, stop_at (self, (int) stop).cell))
      walk_to (self, stop_at (self, (int) stop), FALSE, walk);
    for (; step < walk->len; step++)
      mw_grid_set (uneaten, g_array_index (walk, MwPlace, step).cell, FALSE);
  }
  if (mw_cell_is_set (self->level->details.end))
    walk_to (self, (MwPlace){ self->level->details.end }, TRUE, walk);
  return walk;
}

GArray *
mw_directed_tour_find (const MwLevel *level, int *lower_bound, GCancellable *cancellable)
{
  g_autoptr (MwSearch) search = mw_search_new (level, MW_BFS, cancellable);
  Tour self = { level, search, cancellable,
                g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (MwPlace)),
                                     &(MwPlace){ level->details.start }, 1) };
  int n_treats = mw_grid_count (level->treats);
  gint64 n_places = n_treats <= MW_MAX_TABLE_TREATS ? list_all_stops (&self) : 0;
  gint64 n_stops = self.stops->len;
  gboolean is_exact = n_treats <= MW_EXACT_TREATS &&
                      (n_stops * n_stops << n_treats) <= MAX_EXACT_TRIES &&
                      (n_stops <= MW_EXACT_TREATS + 1 || n_stops * n_places <= MW_MAX_TABLE_VISITS);
  GArray *walk;

  *lower_bound = n_treats;
  if (is_exact)
    order_exactly (&self, n_treats);
  else
    order_by_nearest (&self, n_treats);
  if (!is_exact && n_treats <= MW_MAX_TABLE_TREATS && n_treats * n_places <= MW_MAX_TABLE_VISITS &&
      !g_cancellable_is_cancelled (cancellable))
    *lower_bound = improve_order (&self);
  walk = walk_through_stops (&self);
  if (is_exact)
    *lower_bound = (int) walk->len - 1;
  g_array_unref (self.stops);
  return walk;
}
