/* A level as squares of 8 by 8 cells, each a word with a byte for each row. */
#pragma once

#include "core/grid.h"

enum {
  MW_SQUARE_OPEN,
  MW_SQUARE_FRONT,
  MW_SQUARE_WORDS
};

typedef struct {
  /* With a margin of closed squares. The fronts are clear. */
  guint64 *words;
  /* In words, from a square to the one below. */
  int down;
} MwSquares;

MwSquares mw_squares_load (const MwGrid *walls);

/* The first word of the square that has a cell, and the cell's bit in it. */
static inline int
mw_squares_locate (const MwSquares *self, MwCell cell, guint64 *bit)
{
  *bit = (guint64) 1 << (cell.row % 8 * 8 + cell.col % 8);
  return (cell.row / 8 + 1) * self->down + (cell.col / 8 + 1) * MW_SQUARE_WORDS;
}
