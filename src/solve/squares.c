#include "solve/squares.h"

#include "core/grid-private.h"
#include "core/memory.h"

#define EVEN_BITS ((guint64) 0x5555555555555555U)

/* Spreads eight rows of 64 places over eight squares: a transposition of 8 by 8 bytes, by swapping
 * ever smaller quarters. */
static inline void
store (guint64 rows[8], guint64 *first, int across)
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
    first[i * across] = rows[i];
}

/* The floor of a row, and words of wall after it. */
static void
copy_floor (const MwGrid *walls, int row, guint64 *floor, int n_words)
{
  int n_own = row < walls->rows ? walls->stride : 0;
  const guint64 *words = n_own > 0 ? mw_grid_words (walls, row) : NULL;

  for (int word = 0; word < n_own; word++)
    floor[word] = ~words[word];
  memset (floor + n_own, 0, sizeof (guint64) * (n_words - n_own));
  if (n_own > 0)
    floor[n_own - 1] = mw_grid_clear_bits (walls, row, n_own - 1);
}

/* Keeps every second place of a row, from @first on, which is 1 or 2. */
static void
halve (const guint64 *restrict floor, int first, guint64 *restrict halves, int n_halves)
{
  guint32 parts[2 * (MW_MAX_SIDE / 128 + 1)] = { 0 };

  for (int word = 0; word < 2 * n_halves; word++) {
    guint64 bits = (floor[word] >> first | floor[word + 1] << (64 - first)) & EVEN_BITS;

    bits = (bits | bits >> 1) & 0x3333333333333333U;
    bits = (bits | bits >> 2) & 0x0f0f0f0f0f0f0f0fU;
    bits = (bits | bits >> 4) & 0x00ff00ff00ff00ffU;
    bits = (bits | bits >> 8) & 0x0000ffff0000ffffU;
    parts[word] = (guint32) (bits | bits >> 16);
  }
  for (gssize word = 0; word < n_halves; word++)
    halves[word] = parts[2 * word] | (guint64) parts[2 * word + 1] << 32;
}

gboolean
mw_squares_have_rooms (const MwGrid *walls)
{
  for (int row = 0; row < walls->rows; row += 2) {
    const guint64 *words = mw_grid_words (walls, row);
    guint64 floor = mw_grid_clear_bits (walls, row, walls->stride - 1);

    for (int word = 0; word < walls->stride - 1; word++)
      floor |= ~words[word];
    if (floor & EVEN_BITS)
      return FALSE;
  }
  return TRUE;
}

MwSquares
mw_squares_load (const MwGrid *walls, gboolean as_rooms)
{
  int n_rows = as_rooms ? walls->rows / 2 : walls->rows;
  int n_words = as_rooms ? (walls->stride + 1) / 2 : walls->stride;
  MwSquares self = { NULL, as_rooms ? 4 : 2, (n_words * 8 + 1) * (as_rooms ? 4 : 2) };
  gsize size = sizeof (guint64) * ((gsize) self.down * ((n_rows + 7) / 8 + 2) + self.across);
  g_autofree guint64 *floor = g_new0 (guint64, walls->stride + 2);
  g_autofree guint64 *band = g_new0 (guint64, (gsize) 8 * n_words);

  self.words = mw_memory_new_zeroed (size);
  for (int top = 0; top < n_rows; top += 8) {
    for (int part = 0; part < self.across; part += 1 + (part == MW_SQUARE_OPEN)) {
      for (gssize i = 0; i < 8 && !as_rooms; i++)
        copy_floor (walls, top + (int) i, band + i * n_words, n_words);
      for (gssize i = 0; i < 8 && as_rooms; i++) {
        copy_floor (walls, 2 * (top + (int) i) + 1 + (part == MW_SQUARE_SOUTH), floor,
                    walls->stride + 2);
        halve (floor, 1 + (part == MW_SQUARE_EAST), band + i * n_words, n_words);
      }
      for (int word = 0; word < n_words; word++) {
        guint64 rows[8];

#pragma GCC unroll 8
        for (int i = 0; i < 8; i++)
          rows[i] = band[i * n_words + word];
        store (rows,
               self.words + mw_squares_locate (&self, MW_CELL (top, 64 * word), &(guint64){ 0 }) +
                   part,
               self.across);
      }
    }
  }
  return self;
}
