#include "solve/tour.h"

#include "core/random.h"
#include "core/transform.h"
#include "solve/reach.h"
#include "solve/rule-tour.h"
#include "solve/steps.h"
#include "solve/stop-order.h"

/* Beyond this, turning a level costs more than the last point of its score is worth. */
#define MAX_TURNED_CELLS 5000000

typedef struct {
  MwTour *tour;
  /* The level in its standard orientation, and that orientation. */
  const MwLevel *level;
  int orientation;
  MwSearch *search;
  MwGrid *walked;
  gint64 steps;
} Walker;

static int
compare_cells (const void *a, const void *b)
{
  return mw_cell_compare (*(const MwCell *) a, *(const MwCell *) b);
}

/* Stop 0 is the start, then come the treats, then the end: a free stop if there is none. */
static int *
measure_distances (const MwLevel *level, MwSearch *search, MwCell *stops, int n_treats,
                   GCancellable *cancellable)
{
  int n_stops = n_treats + 2;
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

/* The three bits of an orientation flip the rows, flip the columns, and then swap the two. */
static int
choose_orientation (const MwLevel *level, const MwGrid *reach)
{
  guint64 hashes[8] = { 0 };
  int best = 0;

  for (MwCell cell = MW_NO_CELL; mw_grid_next (reach, &cell);) {
    guint64 kind = mw_level_get (level, cell);

    for (int i = 0; i < 8; i++) {
      guint16 row = (cell.row - level->details.start.row) * (i & 1 ? -1 : 1);
      guint16 col = (cell.col - level->details.start.col) * (i & 2 ? -1 : 1);

      hashes[i] += mw_random_next (
          &(MwRandom){ kind << 32 | (guint64) (i & 4 ? col : row) << 16 | (i & 4 ? row : col) });
    }
  }
  for (int i = 1; i < 8; i++)
    best = hashes[i] < hashes[best] ? i : best;
  return best;
}

static MwLevel *
orient (const MwLevel *level, int orientation)
{
  const int transforms[] = { orientation & 1 ? MW_FLIP_TOP_BOTTOM : -1,
                             orientation & 2 ? MW_FLIP_LEFT_RIGHT : -1,
                             orientation & 4 ? MW_TURN_RIGHT : -1,
                             orientation & 4 ? MW_FLIP_LEFT_RIGHT : -1 };
  MwLevel *turned = mw_level_copy (level);

  for (gsize i = 0; i < G_N_ELEMENTS (transforms); i++) {
    g_autoptr (MwLevel) next =
        transforms[i] >= 0 ? mw_level_transform (turned, transforms[i]) : NULL;

    if (next != NULL)
      mw_level_assign (turned, next);
  }
  return turned;
}

/* Records a step in the orientation of the designer's level. */
static void
record_step (Walker *self, MwPlace from, MwCell to)
{
  gboolean is_swapped = self->orientation & 4;
  int rows = is_swapped ? self->level->cols : self->level->rows;
  int cols = is_swapped ? self->level->rows : self->level->cols;
  MwCell cell = is_swapped ? MW_CELL (from.cell.col, from.cell.row) : from.cell;
  /* Swapping rows and columns swaps left with up, and right with down. */
  MwDirection direction = is_swapped ? from.onwards ^ MW_UP : from.onwards;

  self->steps++;
  self->tour->retraced += mw_grid_get (self->walked, to);
  mw_grid_set (self->walked, to, TRUE);
  cell = MW_CELL (self->orientation & 1 ? rows - 1 - cell.row : cell.row,
                  self->orientation & 2 ? cols - 1 - cell.col : cell.col);
  if (self->orientation & (direction < MW_UP ? 2 : 1))
    direction = mw_direction_opposite (direction);
  if (self->tour->exits != NULL)
    self->tour->exits[(gsize) cell.row * cols + cell.col] |= 1 << direction;
}

/* Records the way to the cell that the search visited last. */
static void
record_leg (Walker *self)
{
  MwPlace from = mw_search_get_place (self->search);

  for (MwCell to = from.cell; mw_search_step_back (self->search, &from); to = from.cell)
    record_step (self, from, to);
}

static void
walk_between (Walker *self, MwCell from, MwCell to)
{
  mw_search_begin (self->search, from);
  if (mw_cell_is_set (to) && mw_search_run_to (self->search, to))
    record_leg (self);
}

static void
walk_to_nearest (Walker *self, int n_treats, GCancellable *cancellable)
{
  MwCell at = self->level->details.start;

  for (int i = 0; i < n_treats && !g_cancellable_is_cancelled (cancellable); i++) {
    mw_search_begin (self->search, at);
    while (mw_search_visit (self->search, &at) &&
           (!mw_grid_get (self->level->treats, at) || mw_grid_get (self->walked, at)))
      continue;
    record_leg (self);
  }
  if (mw_cell_is_set (self->level->details.end))
    walk_between (self, at, self->level->details.end);
  self->tour->lower_bound = n_treats;
}

static void
walk_by_table (Walker *self, int n_treats, GCancellable *cancellable)
{
  int n_stops = n_treats + 2;
  g_autofree MwCell *stops = g_new0 (MwCell, n_stops);
  g_autofree int *order = g_new0 (int, n_stops);
  g_autofree int *distances =
      measure_distances (self->level, self->search, stops, n_treats, cancellable);

  stops[n_stops - 1] = self->level->details.end;
  if (n_treats <= MW_EXACT_TREATS)
    mw_stop_order_shortest (distances, n_stops, order);
  else
    mw_stop_order_short (distances, n_stops, order, cancellable);
  for (int i = 1; i < n_stops - !mw_cell_is_set (self->level->details.end); i++)
    walk_between (self, stops[order[i - 1]], stops[order[i]]);
  self->tour->lower_bound =
      (int) (n_treats <= MW_EXACT_TREATS
                 ? self->steps
                 : mw_stop_order_bound (distances, n_stops,
                                        mw_cell_is_set (self->level->details.end)));
}

static void
walk_both_ways (MwTour *self, const MwLevel *level, GCancellable *cancellable)
{
  g_autoptr (MwGrid) reach = mw_reach_from (level, level->details.start, cancellable);
  int orientation =
      level->rows * level->cols <= MAX_TURNED_CELLS ? choose_orientation (level, reach) : 0;
  g_autoptr (MwLevel) turned = orient (level, orientation);
  g_autoptr (MwSearch) search = mw_search_new (turned, MW_BFS, cancellable);
  g_autoptr (MwGrid) walked = mw_grid_new (turned->rows, turned->cols);
  Walker walker = { self, turned, orientation, search, walked, 0 };
  int n_treats = mw_grid_count (level->treats);

  mw_grid_set (walked, turned->details.start, TRUE);
  if (n_treats <= MW_EXACT_TREATS ||
      (n_treats <= MW_MAX_TABLE_TREATS &&
       (gint64) n_treats * mw_grid_count (reach) <= MW_MAX_TABLE_VISITS))
    walk_by_table (&walker, n_treats, cancellable);
  else
    walk_to_nearest (&walker, n_treats, cancellable);
  self->length =
      (MwLength){ (int) MIN (walker.steps, G_MAXINT), walker.steps == self->lower_bound };
}

static void
walk_by_rule (MwTour *self, const MwLevel *level, GCancellable *cancellable)
{
  g_autoptr (GArray) places = mw_rule_tour_find (level, &self->lower_bound, cancellable);
  g_autoptr (MwGrid) walked = mw_grid_new (level->rows, level->cols);
  Walker walker = { self, level, 0, NULL, walked, 0 };

  mw_grid_set (walked, level->details.start, TRUE);
  for (guint step = 1; step < places->len; step++)
    record_step (&walker, g_array_index (places, MwPlace, step - 1),
                 g_array_index (places, MwPlace, step).cell);
  self->length = (MwLength){ (int) walker.steps, walker.steps == self->lower_bound };
}

static void
walk (MwTour *self, const MwLevel *level, GCancellable *cancellable)
{
  if (mw_level_has_floor_fixtures (level))
    walk_by_rule (self, level, cancellable);
  else
    walk_both_ways (self, level, cancellable);
}

MwTour *
mw_tour_new (const MwLevel *level, GCancellable *cancellable)
{
  MwTour *self = g_new0 (MwTour, 1);

  self->exits = g_malloc0 ((gsize) level->rows * level->cols);
  walk (self, level, cancellable);
  return self;
}

void
mw_tour_free (MwTour *self)
{
  g_free (self->exits);
  g_free (self);
}

MwLength
mw_tour_measure (const MwLevel *level, GCancellable *cancellable)
{
  MwCell treat = MW_NO_CELL;
  MwTour tour = { 0 };

  if (!mw_grid_next (level->treats, &treat))
    return (MwLength){ mw_steps_to_end (level, cancellable), TRUE };
  walk (&tour, level, cancellable);
  return tour.length;
}
