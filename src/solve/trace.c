#include "solve/trace.h"

#include "core/memory.h"

/* The largest value is not known until the search ends, so the scale coarsens as it goes. */
static void
halve_shades (guint8 *shades, gsize count)
{
  for (gsize i = 0; i < count; i++)
    shades[i] = (shades[i] + 1) / 2;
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
mw_trace_new (const MwLevel *level, MwAlgorithm algorithm, GCancellable *cancellable)
{
  return mw_trace_new_watched (level, algorithm, &(MwProgress){ cancellable });
}

MwTrace *
mw_trace_new_watched (const MwLevel *level, MwAlgorithm algorithm, MwProgress *progress)
{
  g_autoptr (MwSearch) search = mw_search_new (level, algorithm, progress->cancellable);
  double n_floor = (double) mw_level_count_states (level) *
                   (1 - (double) mw_grid_count (level->walls) / level->rows / level->cols);
  MwTrace *self = g_new0 (MwTrace, 1);
  gsize lowest = G_MAXSIZE;
  gsize highest = 0;
  int halvings = 0;
  MwCell cell;

  self->steps = MW_NO_ROUTE;
  self->shades = mw_memory_new_zeroed ((gsize) level->rows * level->cols);
  self->route = mw_route_new (level);
  mw_search_begin (search, level->details.start);
  while (mw_search_visit (search, &cell)) {
    int value = algorithm == MW_BFS ? mw_search_get_distance (search) : self->n_visited;
    gsize index = (gsize) cell.row * level->cols + cell.col;

    lowest = MIN (lowest, index);
    highest = MAX (highest, index);
    if (value >> halvings >= G_MAXUINT8) {
      halve_shades (self->shades + lowest, highest - lowest + 1);
      halvings++;
    }
    self->max_shade = (value >> halvings) + 1;
    self->shades[index] = self->max_shade;
    if (++self->n_visited % (1 << 16) == 0)
      mw_progress_report (progress, self->n_visited / n_floor, NULL);
    if (mw_cell_equal (cell, level->details.end)) {
      mark_route (self, level, search);
      break;
    }
  }
  self->is_flood = !mw_cell_is_set (level->details.end);
  for (cell = MW_NO_CELL; self->is_flood && mw_grid_next (level->treats, &cell); self->n_treats++)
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
