/* Splits a grid's cells into areas that are joined side by side. */
#pragma once

#include "core/grid.h"

typedef struct {
  /* Of the area that is current: its MwCells, and the rectangle around them. */
  GArray *cells;
  MwRect box;

  /*< private >*/
  MwGrid *left;
  MwCell first;
} MwAreaIter;

MwAreaIter mw_area_iter_new (const MwGrid *cells);
void mw_area_iter_clear (MwAreaIter *self);
gboolean mw_area_iter_next (MwAreaIter *self);

static inline MwCell
mw_area_iter_get (const MwAreaIter *self, guint index)
{
  return g_array_index (self->cells, MwCell, index);
}

/* How many of the area's cells are set in @grid. */
int mw_area_iter_count_in (const MwAreaIter *self, const MwGrid *grid);
/* Sets the area's cells in @grid, with all that are within @margin of them. */
void mw_area_iter_mark (const MwAreaIter *self, MwGrid *grid, int margin);
gboolean mw_area_iter_touches_edge (const MwAreaIter *self);

/* Takes the next rectangle off @cells, as wide and then as high as it can be. @from begins as
 * MW_NO_CELL. */
gboolean mw_grid_take_rectangle (MwGrid *cells, MwCell *from, MwRect *rect);
/* Few MwRects that have just those cells, and do not overlap. */
GArray *mw_grid_cover (const MwGrid *cells);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwAreaIter, mw_area_iter_clear)
