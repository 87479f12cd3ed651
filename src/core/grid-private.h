/* The storage of a grid, for core and the word-parallel paths of solve.
 *
 * Rows are arrays of words with the leftmost cell in bit 0. Bits past the last column are always
 * clear. MW_BLOCK rows make a band, the unit that copies share. */
#pragma once

#include "core/grid.h"

struct MwBand {
  gatomicrefcount references;
  guint64 words[];
};

guint64 *mw_grid_edit_words (MwGrid *self, int row);

static inline const guint64 *
mw_grid_words (const MwGrid *self, int row)
{
  return self->bands[row / MW_BLOCK]->words + (gsize) (row % MW_BLOCK) * self->stride;
}

static inline gboolean
mw_grid_shares_row (const MwGrid *self, const MwGrid *other, int row)
{
  return self->bands[row / MW_BLOCK] == other->bands[row / MW_BLOCK];
}

/* The lowest @count bits; a count outside 0..64 gives none or all. */
static inline guint64
mw_bits_below (int count)
{
  if (count <= 0)
    return 0;
  return count >= 64 ? G_MAXUINT64 : ((guint64) 1 << count) - 1;
}

/* The clear cells of one word, without the bits past the last column. */
static inline guint64
mw_grid_clear_bits (const MwGrid *self, int row, int word)
{
  return ~mw_grid_words (self, row)[word] & mw_bits_below (self->cols - word * 64);
}

/* These two spread @seeds along their runs of @open cells. To the right that takes one addition,
 * since its carry runs through set bits. To the left, the distance is doubled six times. */
static inline guint64
mw_bits_run_right (guint64 seeds, guint64 open)
{
  return seeds | (((open + (seeds & open)) ^ open) & open);
}

static inline guint64
mw_bits_run_left (guint64 seeds, guint64 open)
{
  for (int shift = 1; shift < 64 && seeds != 0; shift *= 2) {
    seeds |= open & (seeds >> shift);
    open &= open >> shift;
  }
  return seeds;
}

/* The builtin is a library call on baseline x86-64; this form is inlined. */
static inline int
mw_bits_count (guint64 bits)
{
  bits -= (bits >> 1) & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + ((bits >> 2) & 0x3333333333333333U);
  return (int) ((((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U) >> 56);
}
