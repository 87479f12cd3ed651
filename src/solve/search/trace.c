#include "solve/search/trace.h"

#include "core/memory.h"

#define BATCH 256

typedef struct {
  guint8 *shades;
  gsize cols;
  /* The indexes that have been shaded. */
  gsize lowest;
  gsize highest;
  int halvings;
  int last;
} Shading;

static void
halve (guint8 *shades, gsize count)
{
  for (gsize i = 0; i < count; i++)
    shades[i] = (shades[i] + 1) / 2;
}

/* The largest value is not known until the search ends, so the scale coarsens as it goes. */
static inline void
shade (Shading *self, MwCell cell, int value)
{
  gsize index = cell.row * self->cols + cell.col;

  self->lowest = MIN (self->lowest, index);
  self->highest = MAX (self->highest, index);
  if (value >> self->halvings >= G_MAXUINT8) {
    halve (self->shades + self->lowest, self->highest - self->lowest + 1);
    self->halvings++;
  }
  self->shades[index] = self->last = (value >> self->halvings) + 1;
}

static int
count_shaded (const Shading *self)
{
  int count = 0;

  for (gsize index = self->lowest; index <= self->highest; index++)
    count += self->shades[index] != 0;
  return count;
}

static void
mark_route (MwTrace *self, const MwLevel *level, const MwSearch *search)
{
  MwPlace place = mw_search_get_place (search);

  mw_grid_set (self->route->cells, place.cell, TRUE);
  for (self->steps = 0; mw_search_step_back (search, &place); self->steps++)
    mw_route_add_step (self->route, level, place);
}

MwTrace *
mw_trace_new (const MwLevel *level, MwAlgorithm algorithm, MwProgress *progress)
{
  g_autoptr (MwSearch) search = mw_search_new (level, algorithm, progress->cancellable);
  double n_floor = (double) mw_level_count_states (level) *
                   (1 - (double) mw_grid_count (level->walls) / level->rows / level->cols);
  MwTrace *self = g_new0 (MwTrace, 1);
  Shading shading = { mw_memory_new_zeroed ((gsize) level->rows * level->cols), level->cols,
                      G_MAXSIZE };
  MwCell cells[BATCH];

  self->steps = MW_NO_ROUTE;
  self->shades = shading.shades;
  self->route = mw_route_new (level);
  mw_search_begin (search, level->details.start);
  for (int count; (count = mw_search_visit_many (search, level->details.end, cells, BATCH)) > 0;) {
    int distance = mw_search_get_distance (search);

    for (int i = 0; i < count; i++)
      shade (&shading, cells[i], algorithm == MW_BFS ? distance : self->n_visited + i);
    self->n_visited += count;
    g_atomic_int_set (&progress->permille, (int) (1000 * (self->n_visited / n_floor)));
    if (mw_cell_equal (cells[count - 1], level->details.end)) {
      mark_route (self, level, search);
      break;
    }
  }
  self->max_shade = shading.last;
  self->n_cells = level->details.fixtures->openers == 0 ? self->n_visited : count_shaded (&shading);
  self->is_flood = !mw_cell_is_set (level->details.end);
  for (MwCell cell = MW_NO_CELL; self->is_flood && mw_grid_next (level->treats, &cell);
       self->n_treats++)
    self->n_treats_visited += self->shades[(gsize) cell.row * level->cols + cell.col] != 0;
  return self;
}

void
mw_trace_free (MwTrace *self)
{
  g_free (self->shades);
  mw_route_free (self->route);
  g_free (self);
}
