/* One bit for each cell. Copies share storage until one of them is written to, so a copy is a
 * cheap snapshot that another thread may read. */
#pragma once

#include "core/geometry.h"

/* Changes are tracked in square blocks of this many cells a side. */
#define MW_BLOCK 64

typedef struct MwBand MwBand;

typedef struct {
  int rows;
  int cols;
  /*< private >*/
  int stride;
  MwBand *bands[];
} MwGrid;

MwGrid *mw_grid_new (int rows, int cols);
MwGrid *mw_grid_copy (const MwGrid *self);
void mw_grid_free (MwGrid *self);

MwRect mw_grid_bounds (const MwGrid *self);

/* Cells outside the grid read as clear, and writing them does nothing. */
gboolean mw_grid_get (const MwGrid *self, MwCell cell);
void mw_grid_set (MwGrid *self, MwCell cell, gboolean value);
void mw_grid_fill (MwGrid *self, MwRect rect, gboolean value);

/* Whether a cell is both inside the grid and clear. */
gboolean mw_grid_has_clear (const MwGrid *self, MwCell cell);

/* Gives @value to every cell that is set in @mask, a grid of the same size. */
void mw_grid_fill_mask (MwGrid *self, const MwGrid *mask, gboolean value);

/* Sets the cells of @rect that are clear in @barriers, a grid of the same size. */
void mw_grid_fill_between (MwGrid *self, MwRect rect, const MwGrid *barriers);

void mw_grid_invert (MwGrid *self);

/* Copies the cells of @source that are set in @mask. All three are of one size. */
void mw_grid_copy_masked (MwGrid *self, const MwGrid *source, const MwGrid *mask);

/* The cells that are set in just one of two grids of one size. */
MwGrid *mw_grid_new_difference (const MwGrid *self, const MwGrid *other);

/* Copies all of @source with its corner on @corner, which may lie outside. */
void mw_grid_paste (MwGrid *self, const MwGrid *source, MwCell corner);

/* One row as a byte for each cell, 0 or 1. */
void mw_grid_unpack_row (const MwGrid *self, int row, int col, int n_cols, guint8 *cells);

/* Sets the cells of a row at which the first @n_cols bytes of @cells equal @match. */
int mw_grid_pack_row (MwGrid *self, int row, const guint8 *cells, int n_cols, guint8 match);

/* Replaces a whole row in the same way, and returns whether every other byte equals @other. */
gboolean mw_grid_pack_row_of_two (MwGrid *self, int row, const guint8 *cells, guint8 match,
                                  guint8 other);

int mw_grid_count (const MwGrid *self);
/* Cell by cell, and so for small rectangles. */
int mw_grid_count_in (const MwGrid *self, MwRect rect);
int mw_grid_count_shared (const MwGrid *self, const MwGrid *other);
/* Counts the set cells in @n_squares squares of @side cells (at most 64), side by side from
 * @corner. */
void mw_grid_count_squares (const MwGrid *self, MwCell corner, int side, int n_squares,
                            guint16 *counts);

gboolean mw_grid_equal (const MwGrid *self, const MwGrid *other);
/* For comparing grids within one run: it depends on the machine's byte order. */
void mw_grid_add_to_checksum (const MwGrid *self, GChecksum *checksum);

/* Moves @cell to the next set cell in reading order. Start from MW_NO_CELL. */
gboolean mw_grid_next (const MwGrid *self, MwCell *cell);

/* Appends an MwRect around the differing cells of each block. The sizes must match. */
void mw_grid_diff (const MwGrid *self, const MwGrid *other, GArray *rects);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwGrid, mw_grid_free)
