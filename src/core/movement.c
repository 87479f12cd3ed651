#include "core/movement.h"

const char *const mw_direction_names[] = { "left", "right", "up", "down", NULL };
const char *const mw_wrap_names[] = { "none", "left-right", "top-bottom", "both", NULL };

static gboolean
is_kind (const MwFixture *fixture, MwFixtureKind kind)
{
  return fixture != NULL && fixture->kind == kind;
}

static gboolean
points_against (const MwFixture *fixture, MwDirection direction)
{
  return is_kind (fixture, MW_ONE_WAY) && fixture->arrow == mw_direction_opposite (direction);
}

static MwCell
wrap_round (const MwLevel *self, MwCell cell)
{
  return MW_CELL ((cell.row + self->rows) % self->rows, (cell.col + self->cols) % self->cols);
}

gboolean
mw_level_step (const MwLevel *self, MwMover mover, MwKeys keys, MwCell from, MwDirection direction,
               MwCell *to)
{
  MwCell next = mw_level_get_neighbour (self, from, direction);
  const MwFixture *entered = mw_level_get_fixture (self, next);

  if (!mw_level_is_walkable (self, next) && !(mover == MW_GHOST && is_kind (entered, MW_GATE)))
    return FALSE;
  if (points_against (entered, direction) ||
      points_against (mw_level_get_fixture (self, from), direction))
    return FALSE;
  if (is_kind (entered, MW_DOOR) && (mover == MW_GHOST || !(keys & entered->key)))
    return FALSE;
  *to = is_kind (entered, MW_TELEPORTER) ? entered->partner : next;
  return TRUE;
}

MwCell
mw_level_step_back (const MwLevel *self, MwCell to, MwDirection direction)
{
  const MwFixture *fixture = mw_level_get_fixture (self, to);

  return mw_level_get_neighbour (self, is_kind (fixture, MW_TELEPORTER) ? fixture->partner : to,
                                 mw_direction_opposite (direction));
}

MwKeys
mw_level_get_opener (const MwLevel *self, MwCell cell)
{
  const MwFixture *fixture = mw_level_get_fixture (self, cell);

  return is_kind (fixture, MW_KEY) ? fixture->key & self->details.fixtures->openers : 0;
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
  int count = is_kind (mw_level_get_fixture (self, cell), MW_TELEPORTER);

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

MwGrid *
mw_level_list_special_cells (const MwLevel *self)
{
  const MwFixtures *fixtures = self->details.fixtures;
  MwGrid *cells = mw_grid_new (self->rows, self->cols);

  for (int side = 0; side < 2; side++) {
    if (self->details.wrap & MW_WRAP_LEFT_RIGHT)
      mw_grid_fill (cells, (MwRect){ 0, side * (self->cols - 1), self->rows, 1 }, TRUE);
    if (self->details.wrap & MW_WRAP_TOP_BOTTOM)
      mw_grid_fill (cells, (MwRect){ side * (self->rows - 1), 0, 1, self->cols }, TRUE);
  }
  for (int i = 0; i < fixtures->count; i++) {
    mw_grid_set (cells, fixtures->items[i].cell, TRUE);
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
      mw_grid_set (cells, mw_cell_step (fixtures->items[i].cell, direction), TRUE);
  }
  return cells;
}

gint64
mw_level_count_states (const MwLevel *self)
{
  return (gint64) self->rows * self->cols << __builtin_popcount (self->details.fixtures->openers);
}
