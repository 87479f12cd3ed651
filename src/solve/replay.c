#include "solve/replay.h"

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
  g_autoptr (MwSearch) search = mw_search_new (level->walls, algorithm, cancellable);
  int start = level->details.start.row * level->cols + level->details.start.col;
  gboolean is_over = FALSE;
  MwCell cell;

  g_array_append_val (self->pushes, start);
  mw_search_begin (search, level->details.start);
  while (!is_over && mw_search_visit (search, &cell)) {
    Visit visit = { cell.row * level->cols + cell.col, 0 };

    is_over = mw_cell_equal (cell, level->details.end);
    for (MwDirection direction = 0; !is_over && direction < MW_N_DIRECTIONS; direction++) {
      MwCell next = mw_cell_step (cell, direction);
      int index = next.row * level->cols + next.col;

      if (mw_search_step_back (search, &next) && mw_cell_equal (next, cell))
        g_array_append_val (self->pushes, index);
    }
    visit.n_pushed = (int) self->pushes->len;
    g_array_append_val (self->visits, visit);
  }
}

/* Plays the visit at @position forwards or backwards, and returns its cell. */
static MwCell
play (MwReplay *self, int position, gboolean forwards)
{
  int index = g_array_index (self->visits, Visit, position).index;

  self->trace.shades[index] = forwards ? self->whole->shades[index] : 0;
  mw_grid_set (self->frontier, cell_of (self, index), !forwards);
  for (int i = count_pushed (self, position); i < count_pushed (self, position + 1); i++)
    mw_grid_set (self->frontier, cell_of (self, g_array_index (self->pushes, int, i)), forwards);
  return cell_of (self, index);
}

MwReplay *
mw_replay_new (const MwLevel *level, MwAlgorithm algorithm, GCancellable *cancellable)
{
  MwReplay *self = g_new0 (MwReplay, 1);

  self->whole = mw_trace_new (level, algorithm, cancellable);
  self->visits = g_array_new (FALSE, FALSE, sizeof (Visit));
  self->pushes = g_array_new (FALSE, FALSE, sizeof (int));
  self->frontier = mw_grid_new (level->rows, level->cols);
  self->no_route = mw_grid_new (level->rows, level->cols);
  self->trace = (MwTrace){ .shades = g_malloc0 ((gsize) level->rows * level->cols),
                           .max_shade = self->whole->max_shade };
  record (self, level, algorithm, cancellable);
  self->length = (int) self->visits->len;
  mw_grid_set (self->frontier, level->details.start, TRUE);
  mw_replay_seek (self, 0);
  return self;
}

void
mw_replay_free (MwReplay *self)
{
  g_free (self->trace.shades);
  mw_trace_free (self->whole);
  mw_grid_free (self->frontier);
  mw_grid_free (self->no_route);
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
  return had_route != has_route ? mw_grid_bounds (self->frontier) : changed;
}
