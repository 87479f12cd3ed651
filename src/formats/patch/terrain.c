#include "formats/patch/terrain.h"

#include "solve/search/reach.h"

static MwTerrainKind
get_kind (const MwTerrain *self, MwCell cell)
{
  return self != NULL && mw_rect_contains ((MwRect){ 0, 0, self->rows, self->cols }, cell)
             ? self->kinds[(gsize) cell.row * self->cols + cell.col]
             : MW_TERRAIN_OUTSIDE;
}

static void
mark_void (MwTerrain *self, const MwLevel *level, const MwTerrain *earlier, MwCell shift)
{
  g_autoptr (MwGrid) cells = mw_reach_from (level, level->details.start, NULL);

  mw_grid_fill_mask (cells, level->walls, TRUE);
  mw_grid_fill_mask (cells, level->treats, TRUE);
  mw_grid_invert (cells);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (cells, &cell);)
    if (get_kind (earlier, mw_cell_subtract (cell, shift)) != MW_TERRAIN_FLOOR)
      self->kinds[(gsize) cell.row * self->cols + cell.col] = MW_TERRAIN_VOID;
}

MwTerrain *
mw_terrain_new (int rows, int cols)
{
  MwTerrain *self = g_malloc (sizeof *self + (gsize) rows * cols);

  *self = (MwTerrain){ rows, cols };
  return self;
}

MwTerrain *
mw_terrain_of (const MwLevel *level, const MwTerrain *earlier, MwCell shift)
{
  MwTerrain *self = mw_terrain_new (level->rows, level->cols);
  const MwFixtures *fixtures = level->details.fixtures;

  G_STATIC_ASSERT (MW_TERRAIN_FLOOR == 0 && MW_TERRAIN_WALL == 1);
  for (int row = 0; row < level->rows; row++)
    mw_grid_unpack_row (level->walls, row, 0, level->cols, self->kinds + (gsize) row * self->cols);
  if (mw_level_is_walkable (level, level->details.start))
    mark_void (self, level, earlier, shift);
  for (const MwFixture *gate = fixtures->items; gate < fixtures->items + fixtures->count; gate++)
    if (mw_fixture_get_ground (gate) == MW_ON_WALL)
      self->kinds[(gsize) gate->cell.row * self->cols + gate->cell.col] = MW_TERRAIN_GATE;
  return self;
}

MwShape
mw_terrain_get_shape (const MwTerrain *self, MwCell cell)
{
  static const MwCell steps[] = { { -1, 0 }, { -1, 1 }, { 0, 1 },   { 1, 1 }, { 1, 0 },
                                  { 1, -1 }, { 0, -1 }, { -1, -1 }, { 0, 0 } };
  MwShape shape = 0;

  /* This is asked for every cell, and nearly all are away from the edge. */
  if (mw_rect_contains ((MwRect){ 1, 1, self->rows - 2, self->cols - 2 }, cell)) {
    const guint8 *own = self->kinds + (gsize) cell.row * self->cols + cell.col;
    const guint8 *above = own - self->cols;
    const guint8 *below = own + self->cols;

    return above[0] | above[1] << 3 | own[1] << 6 | below[1] << 9 | below[0] << 12 |
           below[-1] << 15 | own[-1] << 18 | above[-1] << 21 | own[0] << 24;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    shape |= get_kind (self, mw_cell_add (cell, steps[i])) << 3 * i;
  return shape;
}
