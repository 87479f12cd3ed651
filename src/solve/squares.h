/* A level as squares of 8 by 8 places, each a word with a byte for each row. In a maze of rooms,
 * whose cells at even rows and columns are all wall, the places are the rooms, and so a route has
 * half as many. Otherwise they are the cells. */
#pragma once

#include "core/grid.h"

/* The words of a square. The last two are only for rooms, and say where the way is open. */
enum {
  MW_SQUARE_OPEN,
  MW_SQUARE_FRONT,
  MW_SQUARE_EAST,
  MW_SQUARE_SOUTH
};

typedef struct {
  /* With a margin of closed squares. The fronts are clear. */
  guint64 *words;
  /* In words, from a square to the next and to the one below. */
  int across;
  int down;
} MwSquares;

gboolean mw_squares_have_rooms (const MwGrid *walls);
MwSquares mw_squares_load (const MwGrid *walls, gboolean as_rooms);

/* The first word of the square that has a place, and the place's bit in it. */
static inline int
mw_squares_locate (const MwSquares *self, MwCell place, guint64 *bit)
{
  *bit = (guint64) 1 << (place.row % 8 * 8 + place.col % 8);
  return (place.row / 8 + 1) * self->down + (place.col / 8 + 1) * self->across;
}
