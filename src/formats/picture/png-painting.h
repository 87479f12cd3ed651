/* Changes squares of a PNG, and keeps its depth, its palette and its other chunks. */
#pragma once

#include "core/grid.h"

typedef struct {
  MwCell cell;
  /* As 0xRRGGBBAA. */
  guint32 colour;
  /* A square that has that colour, or MW_NO_CELL. */
  MwCell example;
} MwPaintedSquare;

/* The @grid of squares fills the picture. @squares are MwPaintedSquares. */
GBytes *mw_png_paint (GBytes *data, MwRect grid, const GArray *squares, GError **error);
