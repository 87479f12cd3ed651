#include "core/movement.h"

const char *const mw_direction_names[] = { "left", "right", "up", "down", NULL };
const char *const mw_wrap_names[] = { "none", "left-right", "top-bottom", "both", NULL };

typedef enum {
  ENTERING,
  LEAVING
} Crossing;

/* The rule of each kind of fixture. A cell without one allows every step. */
static gboolean
allows (const MwFixture *fixture, Crossing crossing, MwMover mover, MwKeys keys,
        MwDirection direction)
{
  if (fixture == NULL)
    return TRUE;

  switch (fixture->kind) {
  case MW_GATE:
    return crossing == LEAVING || mover == MW_GHOST;
  case MW_ONE_WAY:
    return direction != mw_direction_opposite (fixture->arrow);
  case MW_DOOR:
    return crossing == LEAVING || (mover == MW_PLAYER && (keys & fixture->key) != 0);
  case MW_TELEPORTER:
  case MW_KEY:
  case MW_N_FIXTURE_KINDS:
    break;
  }
  return TRUE;
}

/* Where somebody ends up who steps onto a cell. */
static MwCell
land (const MwFixture *fixture, MwCell cell)
{
  return fixture != NULL && fixture->pair != 0 ? fixture->partner : cell;
}

static MwCell
wrap_round (const MwLevel *self, MwCell cell)
{
  return MW_CELL ((cell.row + self->rows) % self->rows, (cell.col + self->cols) % self->cols);
}

gboolean
mw_level_can_stand (const MwLevel *self, MwMover mover, MwCell cell)
{
  return mw_level_is_walkable (self, cell) ||
         (mover == MW_GHOST && mw_level_get_fixture (self, cell) != NULL);
}

gboolean
mw_level_step (const MwLevel *self, MwMover mover, MwKeys keys, MwCell from, MwDirection direction,
               MwCell *to)
{
  MwCell next = mw_level_get_neighbour (self, from, direction);
  const MwFixture *entered = mw_level_get_fixture (self, next);

  if (!mw_level_can_stand (self, mover, next) ||
      !allows (entered, ENTERING, mover, keys, direction) ||
      !allows (mw_level_get_fixture (self, from), LEAVING, mover, keys, direction))
    return FALSE;

  *to = land (entered, next);
  return TRUE;
}

MwCell
mw_level_step_back (const MwLevel *self, MwCell to, MwDirection direction)
{
  return mw_level_get_neighbour (self, land (mw_level_get_fixture (self, to), to),
                                 mw_direction_opposite (direction));
}

MwKeys
mw_level_get_opener (const MwLevel *self, MwCell cell)
{
  return mw_fixture_gives (mw_level_get_fixture (self, cell)) & self->details.fixtures->openers;
}

MwCell
mw_level_get_neighbour (const MwLevel *self, MwCell cell, MwDirection direction)
{
  MwCell next = mw_cell_step (cell, direction);

  if (mw_rect_contains ((MwRect){ 0, 0, self->rows, self->cols }, next))
    return next;
  return self->details.wrap & mw_wrap_for (direction) ? wrap_round (self, next) : MW_NO_CELL;
}

int
mw_level_count_ways (const MwLevel *self, MwCell cell)
{
  int count = mw_fixture_takes (mw_level_get_fixture (self, cell), MW_TAKES_PARTNER);

  /* Generators ask this of every cell. */
  if (mw_rect_contains ((MwRect){ 1, 1, self->rows - 2, self->cols - 2 }, cell))
    return count + MW_N_DIRECTIONS - mw_grid_get (self->walls, mw_cell_step (cell, MW_LEFT)) -
           mw_grid_get (self->walls, mw_cell_step (cell, MW_RIGHT)) -
           mw_grid_get (self->walls, mw_cell_step (cell, MW_UP)) -
           mw_grid_get (self->walls, mw_cell_step (cell, MW_DOWN));
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    count += mw_level_is_walkable (self, mw_level_get_neighbour (self, cell, direction));
  return count;
}

gboolean
mw_level_is_open_floor (const MwLevel *self, MwCell cell)
{
  for (MwDirection across = MW_LEFT; across <= MW_RIGHT; across++)
    for (MwDirection along = MW_UP; along <= MW_DOWN; along++)
      if (mw_level_is_walkable (self, mw_cell_step (cell, across)) &&
          mw_level_is_walkable (self, mw_cell_step (cell, along)) &&
          mw_level_is_walkable (self, mw_cell_step (mw_cell_step (cell, across), along)))
        return TRUE;
  return FALSE;
}

gboolean
mw_level_faces_floor (const MwLevel *self, MwCell cell, MwDirection direction)
{
  MwCell next = mw_cell_step (cell, direction);

  return !mw_level_contains (self, next) && mw_level_is_walkable (self, cell) &&
         mw_level_is_walkable (self, wrap_round (self, next));
}

gboolean
mw_level_is_tunnel_mouth (const MwLevel *self, MwCell cell, MwDirection direction)
{
  return (self->details.wrap & mw_wrap_for (direction)) &&
         mw_level_faces_floor (self, cell, direction);
}

static void
mark_tunnel (const MwLevel *self, MwCell near, MwCell far, MwGrid *cells)
{
  if (mw_grid_get (self->walls, near) || mw_grid_get (self->walls, far))
    return;
  mw_grid_set (cells, near, TRUE);
  mw_grid_set (cells, far, TRUE);
}

MwGrid *
mw_level_list_special_cells (const MwLevel *self)
{
  const MwFixtures *fixtures = self->details.fixtures;
  MwGrid *cells = mw_grid_new (self->rows, self->cols);

  for (int row = 0; (self->details.wrap & MW_WRAP_LEFT_RIGHT) && row < self->rows; row++)
    mark_tunnel (self, MW_CELL (row, 0), MW_CELL (row, self->cols - 1), cells);
  for (int col = 0; (self->details.wrap & MW_WRAP_TOP_BOTTOM) && col < self->cols; col++)
    mark_tunnel (self, MW_CELL (0, col), MW_CELL (self->rows - 1, col), cells);
  for (int i = 0; i < fixtures->count; i++) {
    mw_grid_set (cells, fixtures->items[i].cell, TRUE);
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
      mw_grid_set (cells, mw_level_get_neighbour (self, fixtures->items[i].cell, direction), TRUE);
  }
  return cells;
}

gint64
mw_level_count_states (const MwLevel *self)
{
  return (gint64) self->rows * self->cols << __builtin_popcount (self->details.fixtures->openers);
}
