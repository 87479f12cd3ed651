#include "formats/patch/relief.h"

#include "solve/reach.h"

static MwReliefState
get_state (const MwRelief *self, MwCell cell)
{
  return self != NULL && mw_rect_contains ((MwRect){ 0, 0, self->rows, self->cols }, cell)
             ? self->states[(gsize) cell.row * self->cols + cell.col]
             : MW_RELIEF_OUTSIDE;
}

MwRelief *
mw_relief_new (const MwLevel *level, const MwRelief *earlier)
{
  MwRelief *self = g_malloc (sizeof *self + (gsize) level->rows * level->cols);
  g_autoptr (MwGrid) reach = mw_level_is_walkable (level, level->details.start)
                                 ? mw_reach_from (level, level->details.start, NULL)
                                 : NULL;
  const MwFixtures *fixtures = level->details.fixtures;

  *self = (MwRelief){ level->rows, level->cols };
  for (int i = 0; i < level->rows * level->cols; i++) {
    MwCell cell = MW_CELL (i / level->cols, i % level->cols);
    gboolean is_void = reach != NULL && !mw_grid_get (reach, cell) &&
                       !mw_grid_get (level->treats, cell) &&
                       get_state (earlier, cell) != MW_RELIEF_FLOOR;

    self->states[i] = mw_grid_get (level->walls, cell) ? MW_RELIEF_WALL
                      : is_void                        ? MW_RELIEF_VOID
                                                       : MW_RELIEF_FLOOR;
  }
  for (const MwFixture *gate = fixtures->items; gate < fixtures->items + fixtures->count; gate++)
    if (gate->kind == MW_GATE)
      self->states[(gsize) gate->cell.row * self->cols + gate->cell.col] = MW_RELIEF_GATE;
  return self;
}

MwShape
mw_relief_get_shape (const MwRelief *self, MwCell cell)
{
  static const MwCell steps[] = { { -1, 0 }, { -1, 1 }, { 0, 1 },   { 1, 1 }, { 1, 0 },
                                  { 1, -1 }, { 0, -1 }, { -1, -1 }, { 0, 0 } };
  MwShape shape = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    shape |= get_state (self, MW_CELL (cell.row + steps[i].row, cell.col + steps[i].col)) << 3 * i;
  return shape;
}
