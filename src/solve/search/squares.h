/* A level as squares of 8 by 8 cells. A square's cells are the bits of one word, with a byte for
 * each row, so that a shift by 1 or by 8 moves all of them one step. */

#pragma once

#include "core/grid.h"

#define MW_SQUARE_SIDE 8

typedef struct {
  /* The floor that has not been reached. */
  guint64 open;
  /* The last step at which cells were reached here, and the wave's log entry that holds them. */
  int step;
  guint entry;
} MwSquare;

typedef struct {
  /* With a margin of closed squares. */
  MwSquare *items;
  int count;
  /* From a square to the one below. */
  int down;
} MwSquares;

MwSquares mw_squares_load (const MwGrid *walls);

static inline int
mw_squares_locate (const MwSquares *self, MwCell cell)
{
  return (cell.row / MW_SQUARE_SIDE + 1) * self->down + cell.col / MW_SQUARE_SIDE + 1;
}

/* Of a cell within its square. */
static inline guint64
mw_square_get_bit (MwCell cell)
{
  return (guint64) 1 << (cell.row % MW_SQUARE_SIDE * MW_SQUARE_SIDE + cell.col % MW_SQUARE_SIDE);
}

/* The reverse of those two, for the lowest of the @bits. */
static inline MwCell
mw_squares_get_cell (const MwSquares *self, int square, guint64 bits)
{
  int bit = __builtin_ctzll (bits);

  return MW_CELL (((square - 1) / self->down - 1) * MW_SQUARE_SIDE + bit / MW_SQUARE_SIDE,
                  (square - 1) % self->down * MW_SQUARE_SIDE + bit % MW_SQUARE_SIDE);
}
