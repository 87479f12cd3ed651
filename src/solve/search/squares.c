#include "solve/search/squares.h"

#include "core/grid-private.h"
#include "core/memory.h"

/* Spreads eight rows of 64 cells over eight squares: a transposition of 8 by 8 bytes, by swapping
 * ever smaller quarters. */
static inline void
store (guint64 rows[8], MwSquare *first)
{
#pragma GCC unroll 3
  for (int half = 4; half > 0; half /= 2) {
    guint64 mask = half == 4 ? 0xffffffffU : half == 2 ? 0xffff0000ffffU : 0xff00ff00ff00ffU;

#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
      guint64 swapped = i & half ? 0 : ((rows[i] >> (8 * half)) ^ rows[i | half]) & mask;

      rows[i] ^= swapped << (8 * half);
      rows[i | half] ^= swapped;
    }
  }
#pragma GCC unroll 8
  for (gssize i = 0; i < 8; i++)
    first[i].open = rows[i];
}

MwSquares
mw_squares_load (const MwGrid *walls)
{
  MwSquares self = { .down = walls->stride * 8 + 1 };

  self.count = self.down * ((walls->rows + 7) / 8 + 2) + 1;
  self.items = mw_memory_new_zeroed (sizeof (MwSquare) * self.count);
  for (int top = 0; top < walls->rows; top += 8) {
    for (int word = 0; word < walls->stride; word++) {
      guint64 rows[8];

#pragma GCC unroll 8
      for (int i = 0; i < 8; i++)
        rows[i] = top + i < walls->rows ? mw_grid_clear_bits (walls, top + i, word) : 0;
      store (rows, self.items + mw_squares_locate (&self, MW_CELL (top, 64 * word)));
    }
  }
  return self;
}
