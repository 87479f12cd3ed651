#include "solve/layout/terrain.h"

#include "core/areas.h"
#include "solve/search/reach.h"

const MwCell mw_shape_steps[] = { { -1, 0 }, { -1, 1 }, { 0, 1 },   { 1, 1 }, { 1, 0 },
                                  { 1, -1 }, { 0, -1 }, { -1, -1 }, { 0, 0 } };

static MwTerrainKind
get_kind (const MwTerrain *self, MwCell cell)
{
  return self != NULL && mw_rect_contains ((MwRect){ 0, 0, self->rows, self->cols }, cell)
             ? self->kinds[(gsize) cell.row * self->cols + cell.col]
             : MW_TERRAIN_OUTSIDE;
}

static void
set_kind (MwTerrain *self, MwCell cell, MwTerrainKind kind)
{
  self->kinds[(gsize) cell.row * self->cols + cell.col] = kind;
}

static gboolean
is_walled_in (const MwTerrain *self, const MwAreaIter *area)
{
  for (guint i = 0; i < area->cells->len; i++) {
    for (int place = 0; place < MW_SHAPE_CENTRE; place++) {
      MwTerrainKind kind =
          get_kind (self, mw_cell_add (mw_area_iter_get (area, i), mw_shape_steps[place]));

      if (kind != MW_TERRAIN_WALL && kind != MW_TERRAIN_VOID)
        return FALSE;
    }
  }
  return TRUE;
}

static void
mark_void (MwTerrain *self, const MwLevel *level, const MwTerrain *earlier, MwCell shift)
{
  g_autoptr (MwGrid) cells = mw_reach_from (level, level->details.start, NULL);
  g_autoptr (MwGrid) pinned = mw_grid_new (level->rows, level->cols);
  g_autoptr (MwGrid) idle = mw_reach_list_idle_treats (level);

  mw_grid_fill_mask (cells, level->walls, TRUE);
  mw_grid_fill_mask (cells, level->treats, TRUE);
  mw_grid_fill_mask (cells, idle, FALSE);
  mw_grid_invert (cells);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (cells, &cell);) {
    if (get_kind (earlier, mw_cell_subtract (cell, shift)) != MW_TERRAIN_FLOOR)
      set_kind (self, cell, MW_TERRAIN_VOID);
    else
      mw_grid_set (cells, cell, FALSE);
  }
  mw_level_mark_pins (level, pinned, TRUE);
  mw_grid_set (pinned, level->details.end, TRUE);
  for (g_auto (MwAreaIter) area = mw_area_iter_new (cells); mw_area_iter_next (&area);)
    if (is_walled_in (self, &area) && mw_area_iter_count_in (&area, pinned) == 0)
      for (guint i = 0; i < area.cells->len; i++)
        set_kind (self, mw_area_iter_get (&area, i), MW_TERRAIN_INSIDE);
}

static MwShape
show_insides_as_walls (MwShape shape)
{
  G_STATIC_ASSERT (MW_TERRAIN_INSIDE == (MW_TERRAIN_WALL | 4) && MW_TERRAIN_GATE == 4);
  return shape & ~((shape & MW_SHAPE_BURIED >> 3) << 2);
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

  for (const MwFixture *gate = fixtures->items; gate < fixtures->items + fixtures->count; gate++)
    if (mw_fixture_get_ground (gate) == MW_ON_WALL)
      set_kind (self, gate->cell, MW_TERRAIN_GATE);
  if (mw_level_is_walkable (level, level->details.start))
    mark_void (self, level, earlier, shift);
  return self;
}

MwShape
mw_terrain_get_shape (const MwTerrain *self, MwCell cell)
{
  MwShape shape = 0;

  /* This is asked for every cell, and nearly all are away from the edge. */
  if (mw_rect_contains ((MwRect){ 1, 1, self->rows - 2, self->cols - 2 }, cell)) {
    const guint8 *own = self->kinds + (gsize) cell.row * self->cols + cell.col;
    const guint8 *above = own - self->cols;
    const guint8 *below = own + self->cols;

    return show_insides_as_walls (above[0] | above[1] << 3 | own[1] << 6 | below[1] << 9 |
                                  below[0] << 12 | below[-1] << 15 | own[-1] << 18 |
                                  above[-1] << 21 | own[0] << 24);
  }
  for (int place = 0; place <= MW_SHAPE_CENTRE; place++)
    shape |= get_kind (self, mw_cell_add (cell, mw_shape_steps[place])) << 3 * place;
  return show_insides_as_walls (shape);
}

MwShape
mw_shape_drop_hidden_corners (MwShape self)
{
  gboolean centre = mw_shape_is_solid (self, MW_SHAPE_CENTRE);

  for (int corner = 1; corner < MW_SHAPE_CENTRE; corner += 2)
    if (mw_shape_is_solid (self, corner - 1) != centre ||
        mw_shape_is_solid (self, (corner + 1) % 8) != centre)
      self &= ~(7U << 3 * corner);
  return self;
}

MwArtUse *
mw_art_use_new (int rows, int cols)
{
  return g_memdup2 (&(MwArtUse){ mw_grid_new (rows, cols) }, sizeof (MwArtUse));
}

void
mw_art_use_free (MwArtUse *self)
{
  mw_grid_free (self->meaningful);
  g_free (self);
}
