#include "solve/search/route.h"

static guint8 *
sides_of (const MwRoute *self, MwCell cell)
{
  return &self->sides[(gsize) cell.row * self->cells->cols + cell.col];
}

MwRoute *
mw_route_new (const MwLevel *level)
{
  MwRoute route = { mw_grid_new (level->rows, level->cols),
                    mw_level_is_plain (level) ? NULL
                                              : g_malloc0 ((gsize) level->rows * level->cols) };

  return g_memdup2 (&route, sizeof route);
}

void
mw_route_free (MwRoute *self)
{
  mw_grid_free (self->cells);
  g_free (self->sides);
  g_free (self);
}

void
mw_route_add_step (MwRoute *self, const MwLevel *level, MwPlace from)
{
  MwCell entered;

  mw_grid_set (self->cells, from.cell, TRUE);
  if (self->sides == NULL)
    return;
  entered = mw_level_get_neighbour (level, from.cell, from.onwards);
  mw_grid_set (self->cells, entered, TRUE);
  *sides_of (self, from.cell) |= 1 << from.onwards;
  *sides_of (self, entered) |= 1 << mw_direction_opposite (from.onwards);
}

gboolean
mw_route_crosses (const MwRoute *self, MwCell cell, MwDirection side)
{
  if (self->sides != NULL)
    return (*sides_of (self, cell) >> side & 1) != 0;
  return mw_grid_get (self->cells, cell) && mw_grid_get (self->cells, mw_cell_step (cell, side));
}
