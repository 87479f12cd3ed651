#include "core/areas.h"

static void
take (MwAreaIter *self, MwCell cell)
{
  mw_grid_set (self->left, cell, FALSE);
  g_array_append_val (self->cells, cell);
  self->box = mw_rect_union (self->box, mw_rect_spanning (cell, cell));
}

MwAreaIter
mw_area_iter_new (const MwGrid *cells)
{
  return (MwAreaIter){ g_array_new (FALSE, FALSE, sizeof (MwCell)), .left = mw_grid_copy (cells),
                       .first = MW_NO_CELL };
}

void
mw_area_iter_clear (MwAreaIter *self)
{
  g_array_unref (self->cells);
  mw_grid_free (self->left);
}

gboolean
mw_area_iter_next (MwAreaIter *self)
{
  g_array_set_size (self->cells, 0);
  self->box = (MwRect){ 0 };
  if (!mw_grid_next (self->left, &self->first))
    return FALSE;
  take (self, self->first);
  for (guint i = 0; i < self->cells->len; i++)
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
      if (mw_grid_get (self->left, mw_cell_step (mw_area_iter_get (self, i), direction)))
        take (self, mw_cell_step (mw_area_iter_get (self, i), direction));
  return TRUE;
}

int
mw_area_iter_count_in (const MwAreaIter *self, const MwGrid *grid)
{
  int count = 0;

  for (guint i = 0; i < self->cells->len; i++)
    count += mw_grid_get (grid, mw_area_iter_get (self, i));
  return count;
}

void
mw_area_iter_mark (const MwAreaIter *self, MwGrid *grid, int margin)
{
  for (guint i = 0; i < self->cells->len; i++)
    mw_grid_fill (grid, mw_rect_around (mw_area_iter_get (self, i), margin), TRUE);
}

gboolean
mw_area_iter_touches_edge (const MwAreaIter *self)
{
  return self->box.row == 0 || self->box.col == 0 ||
         self->box.row + self->box.rows == self->left->rows ||
         self->box.col + self->box.cols == self->left->cols;
}
