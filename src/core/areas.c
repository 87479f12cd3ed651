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

gboolean
mw_grid_take_rectangle (MwGrid *cells, MwCell *from, MwRect *rect)
{
  if (!mw_grid_next (cells, from))
    return FALSE;
  *rect = mw_rect_spanning (*from, *from);
  while (mw_grid_get (cells, MW_CELL (rect->row, rect->col + rect->cols)))
    rect->cols++;
  for (int col = 0; mw_grid_get (cells, MW_CELL (rect->row + rect->rows, rect->col + col));) {
    col = (col + 1) % rect->cols;
    rect->rows += col == 0;
  }
  mw_grid_fill (cells, *rect, FALSE);
  return TRUE;
}

static MwCell
transpose (MwCell cell, gboolean is_transposed)
{
  return is_transposed ? MW_CELL (cell.col, cell.row) : cell;
}

static GArray *
cover_area (const MwAreaIter *area, gboolean goes_down_first)
{
  MwCell corner = MW_CELL (area->box.row, area->box.col);
  MwCell size = transpose (MW_CELL (area->box.rows, area->box.cols), goes_down_first);
  g_autoptr (MwGrid) cells = mw_grid_new (size.row, size.col);
  GArray *rects = g_array_new (FALSE, FALSE, sizeof (MwRect));
  MwRect rect;

  for (guint i = 0; i < area->cells->len; i++)
    mw_grid_set (cells,
                 transpose (mw_cell_subtract (mw_area_iter_get (area, i), corner), goes_down_first),
                 TRUE);
  for (MwCell from = MW_NO_CELL; mw_grid_take_rectangle (cells, &from, &rect);) {
    MwCell last = MW_CELL (rect.row + rect.rows - 1, rect.col + rect.cols - 1);

    rect = mw_rect_spanning (mw_cell_add (corner, transpose (from, goes_down_first)),
                             mw_cell_add (corner, transpose (last, goes_down_first)));
    g_array_append_val (rects, rect);
  }
  return rects;
}

GArray *
mw_grid_cover (const MwGrid *cells)
{
  GArray *rects = g_array_new (FALSE, FALSE, sizeof (MwRect));

  for (g_auto (MwAreaIter) area = mw_area_iter_new (cells); mw_area_iter_next (&area);) {
    g_autoptr (GArray) across = cover_area (&area, FALSE);
    g_autoptr (GArray) down = cover_area (&area, TRUE);
    const GArray *fewer = down->len < across->len ? down : across;

    g_array_append_vals (rects, fewer->data, fewer->len);
  }
  return rects;
}
