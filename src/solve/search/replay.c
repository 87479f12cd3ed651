#include "solve/search/replay.h"

typedef struct {
  int index;
  /* How many cells had been pushed once this visit was over. */
  int n_pushed;
} Visit;

static MwCell
cell_of (const MwReplay *self, int index)
{
  return MW_CELL (index / self->frontier->cols, index % self->frontier->cols);
}

static int
count_pushed (const MwReplay *self, int position)
{
  return position > 0 ? g_array_index (self->visits, Visit, position - 1).n_pushed
                      : MIN (self->length, 1);
}

static void
record (MwReplay *self, const MwLevel *level, MwAlgorithm algorithm, GCancellable *cancellable)
{
  g_autoptr (MwSearch) search = mw_search_new (level, algorithm, cancellable);
  int start = level->details.start.row * level->cols + level->details.start.col;
  gboolean is_over = FALSE;
  MwCell pushed[MW_N_DIRECTIONS];
  MwPlace place;

  g_array_append_val (self->pushes, start);
  mw_search_begin (search, level->details.start);
  while (!is_over && mw_search_visit (search, &place)) {
    Visit visit = { place.cell.row * level->cols + place.cell.col, 0 };

    is_over = mw_cell_equal (place.cell, level->details.end);
    for (int i = 0, n_pushed = is_over ? 0 : mw_search_get_pushed (search, pushed); i < n_pushed;
         i++) {
      int index = pushed[i].row * level->cols + pushed[i].col;

      g_array_append_val (self->pushes, index);
    }
    visit.n_pushed = (int) self->pushes->len;
    g_array_append_val (self->visits, visit);
  }
}

/* Counts one more or one fewer, and says whether any is left. */
static gboolean
count (guint16 *counts, int index, gboolean more)
{
  return counts != NULL ? (counts[index] += more ? 1 : -1) > 0 : more;
}

static void
set_waiting (MwReplay *self, int index, gboolean is_waiting)
{
  mw_grid_set (self->frontier, cell_of (self, index), count (self->n_waiting, index, is_waiting));
}

/* Plays the visit at @position forwards or backwards, and returns its cell. */
static MwCell
play (MwReplay *self, int position, gboolean forwards)
{
  int index = g_array_index (self->visits, Visit, position).index;

  self->trace.shades[index] =
      count (self->n_visits, index, forwards) ? self->whole->shades[index] : 0;
  set_waiting (self, index, !forwards);
  for (int i = count_pushed (self, position); i < count_pushed (self, position + 1); i++)
    set_waiting (self, g_array_index (self->pushes, int, i), forwards);
  return cell_of (self, index);
}

MwReplay *
mw_replay_new (const MwLevel *level, MwAlgorithm algorithm, GCancellable *cancellable)
{
  MwReplay *self = g_new0 (MwReplay, 1);

  self->whole = mw_trace_new (level, algorithm, &(MwProgress){ cancellable });
  self->visits = g_array_new (FALSE, FALSE, sizeof (Visit));
  self->pushes = g_array_new (FALSE, FALSE, sizeof (int));
  self->frontier = mw_grid_new (level->rows, level->cols);
  self->no_route = mw_route_new (level);
  self->is_plain = mw_level_is_plain (level);
  if (level->details.fixtures->openers != 0) {
    self->n_waiting = g_new0 (guint16, (gsize) level->rows * level->cols);
    self->n_visits = g_new0 (guint16, (gsize) level->rows * level->cols);
  }
  self->trace = (MwTrace){ .shades = g_malloc0 ((gsize) level->rows * level->cols),
                           .max_shade = self->whole->max_shade };
  record (self, level, algorithm, cancellable);
  self->length = (int) self->visits->len;
  if (mw_cell_is_set (level->details.start))
    set_waiting (self, g_array_index (self->pushes, int, 0), TRUE);
  mw_replay_seek (self, 0);
  return self;
}

void
mw_replay_free (MwReplay *self)
{
  g_free (self->trace.shades);
  mw_trace_free (self->whole);
  mw_grid_free (self->frontier);
  mw_route_free (self->no_route);
  g_free (self->n_waiting);
  g_free (self->n_visits);
  g_array_unref (self->visits);
  g_array_unref (self->pushes);
  g_free (self);
}

MwRect
mw_replay_seek (MwReplay *self, int position)
{
  gboolean had_route = self->trace.route == self->whole->route;
  gboolean has_route = position >= self->length;
  int *at = &self->trace.n_visited;
  MwRect changed = { 0 };

  position = CLAMP (position, 0, self->length);
  while (*at != position) {
    MwCell cell = *at < position ? play (self, (*at)++, TRUE) : play (self, --*at, FALSE);

    changed = mw_rect_union (changed, mw_rect_grow (mw_rect_spanning (cell, cell), 1));
  }
  self->frontier_size = count_pushed (self, position) - position;
  self->current = position > 0
                      ? cell_of (self, g_array_index (self->visits, Visit, position - 1).index)
                      : MW_NO_CELL;
  self->trace.route = has_route ? self->whole->route : self->no_route;
  self->trace.steps = has_route ? self->whole->steps : MW_NO_ROUTE;
  /* A step may land anywhere on a level that is not plain. */
  return had_route != has_route || (!self->is_plain && !mw_rect_is_empty (changed))
             ? mw_grid_bounds (self->frontier)
             : changed;
}
