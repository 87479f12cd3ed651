/* A whole number of pixels to a cell, or of cells to a pixel, so that no edge falls between pixels.
 */
#pragma once

#include "core/geometry.h"

#define MW_MAX_CELLS_PER_PIXEL 64

/* One of the two is 1. */
typedef struct {
  int pixels;
  int cells;
} MwScale;

/* The largest scale that has at most this many pixels to a cell. */
static inline MwScale
mw_scale_at_most (double pixels_per_cell)
{
  int cells = MW_MAX_CELLS_PER_PIXEL;

  if (pixels_per_cell >= 1)
    return (MwScale){ (int) (pixels_per_cell + 1e-9), 1 };
  while (cells > 1 && pixels_per_cell * (cells - 1) >= 1 - 1e-9)
    cells--;
  return (MwScale){ 1, cells };
}

static inline double
mw_scale_to_double (MwScale scale)
{
  return (double) scale.pixels / scale.cells;
}

/* Maps a rectangle by @times / @over, rounding outwards. It must not start below 0. */
static inline MwRect
mw_rect_rescale (MwRect rect, int times, int over)
{
  int row = rect.row * times / over;
  int col = rect.col * times / over;

  return (MwRect){ row, col, ((rect.row + rect.rows) * times + over - 1) / over - row,
                   ((rect.col + rect.cols) * times + over - 1) / over - col };
}

static inline MwRect
mw_scale_to_pixels (MwScale scale, MwRect cells)
{
  return mw_rect_rescale (cells, scale.pixels, scale.cells);
}

static inline MwRect
mw_scale_to_cells (MwScale scale, MwRect pixels)
{
  return mw_rect_rescale (pixels, scale.cells, scale.pixels);
}
