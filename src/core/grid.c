#include "core/grid-private.h"

#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

static int
count_bands (int rows)
{
  return (rows + MW_BLOCK - 1) / MW_BLOCK;
}

static gsize
band_bytes (const MwGrid *self)
{
  return sizeof (guint64) * MW_BLOCK * self->stride;
}

static void
band_unref (MwBand *band)
{
  if (g_atomic_ref_count_dec (&band->references))
    g_free (band);
}

static inline guint64
match_word (const guint8 *cells, int count, guint8 match)
{
  guint64 bits = 0;
  int i = 0;

#ifdef __SSE2__
#pragma GCC unroll 4
  for (; i + 16 <= count; i += 16) {
    __m128i equal =
        _mm_cmpeq_epi8 (_mm_loadu_si128 ((const void *) (cells + i)), _mm_set1_epi8 ((char) match));

    bits |= (guint64) _mm_movemask_epi8 (equal) << i;
  }
#endif
  for (; i < count; i++)
    bits |= (guint64) (cells[i] == match) << i;
  return bits;
}

static void
diff_block (const MwGrid *self, const MwGrid *other, int top, int word, GArray *rects)
{
  guint64 columns = 0;
  int first = -1;
  int last = -1;

  for (int row = top; row < MIN (top + MW_BLOCK, self->rows); row++) {
    guint64 changed = mw_grid_words (self, row)[word] ^ mw_grid_words (other, row)[word];

    if (changed == 0)
      continue;
    columns |= changed;
    first = first < 0 ? row : first;
    last = row;
  }
  if (columns != 0) {
    MwRect rect = mw_rect_spanning (MW_CELL (first, word * 64 + __builtin_ctzll (columns)),
                                    MW_CELL (last, word * 64 + 63 - __builtin_clzll (columns)));

    g_array_append_val (rects, rect);
  }
}

MwGrid *
mw_grid_new (int rows, int cols)
{
  MwGrid *self;
  MwBand *blank;

  g_assert (rows >= 1 && rows <= MW_MAX_SIDE && cols >= 1 && cols <= MW_MAX_SIDE);

  self = g_malloc (sizeof (MwGrid) + sizeof (gpointer) * count_bands (rows));
  self->rows = rows;
  self->cols = cols;
  self->stride = (cols + 63) / 64;
  blank = g_malloc0 (sizeof (MwBand) + band_bytes (self));
  g_atomic_ref_count_init (&blank->references);
  self->bands[0] = blank;
  for (int i = 1; i < count_bands (rows); i++) {
    g_atomic_ref_count_inc (&blank->references);
    self->bands[i] = blank;
  }
  return self;
}

MwGrid *
mw_grid_copy (const MwGrid *self)
{
  for (int i = 0; i < count_bands (self->rows); i++)
    g_atomic_ref_count_inc (&self->bands[i]->references);
  return g_memdup2 (self, sizeof (MwGrid) + sizeof (gpointer) * count_bands (self->rows));
}

void
mw_grid_free (MwGrid *self)
{
  for (int i = 0; i < count_bands (self->rows); i++)
    band_unref (self->bands[i]);
  g_free (self);
}

guint64 *
mw_grid_edit_words (MwGrid *self, int row)
{
  MwBand **band = &self->bands[row / MW_BLOCK];

  if (!g_atomic_ref_count_compare (&(*band)->references, 1)) {
    MwBand *own = g_malloc (sizeof (MwBand) + band_bytes (self));

    g_atomic_ref_count_init (&own->references);
    memcpy (own->words, (*band)->words, band_bytes (self));
    band_unref (*band);
    *band = own;
  }
  return (*band)->words + (gsize) (row % MW_BLOCK) * self->stride;
}

MwRect
mw_grid_bounds (const MwGrid *self)
{
  return (MwRect){ 0, 0, self->rows, self->cols };
}

gboolean
mw_grid_get (const MwGrid *self, MwCell cell)
{
  return mw_rect_contains (mw_grid_bounds (self), cell) &&
         (mw_grid_words (self, cell.row)[cell.col / 64] >> (cell.col % 64) & 1);
}

void
mw_grid_set (MwGrid *self, MwCell cell, gboolean value)
{
  if (mw_rect_contains (mw_grid_bounds (self), cell) && mw_grid_get (self, cell) != !!value)
    mw_grid_edit_words (self, cell.row)[cell.col / 64] ^= (guint64) 1 << (cell.col % 64);
}

gboolean
mw_grid_has_clear (const MwGrid *self, MwCell cell)
{
  return mw_rect_contains (mw_grid_bounds (self), cell) && !mw_grid_get (self, cell);
}

static inline void
fill_word (MwGrid *self, int row, int word, guint64 mask, gboolean value)
{
  guint64 old = mw_grid_words (self, row)[word];
  guint64 wanted = value ? old | mask : old & ~mask;

  /* A write that changes nothing would still unshare the band. */
  if (wanted != old)
    mw_grid_edit_words (self, row)[word] = wanted;
}

static guint64
columns_of (MwRect rect, int word)
{
  return mw_bits_below (rect.col + rect.cols - word * 64) & ~mw_bits_below (rect.col - word * 64);
}

/* 64 cells of a row from @col on, which may be up to 63 before the first. */
static inline guint64
bits_from (const MwGrid *self, int row, int col)
{
  const guint64 *words = mw_grid_words (self, row);

  if (col < 0)
    return words[0] << -col;
  return words[col / 64] >> (col % 64) |
         (col / 64 + 1 < self->stride ? words[col / 64 + 1] << 1 << (63 - col % 64) : 0);
}

void
mw_grid_fill (MwGrid *self, MwRect rect, gboolean value)
{
  rect = mw_rect_intersect (rect, mw_grid_bounds (self));
  for (int row = rect.row; row < rect.row + rect.rows; row++)
    for (int word = rect.col / 64; word * 64 < rect.col + rect.cols; word++)
      fill_word (self, row, word, columns_of (rect, word), value);
}

void
mw_grid_fill_between (MwGrid *self, MwRect rect, const MwGrid *barriers)
{
  rect = mw_rect_intersect (rect, mw_grid_bounds (self));
  for (int row = rect.row; row < rect.row + rect.rows; row++)
    for (int word = rect.col / 64; word * 64 < rect.col + rect.cols; word++)
      fill_word (self, row, word, columns_of (rect, word) & ~mw_grid_words (barriers, row)[word],
                 TRUE);
}

void
mw_grid_invert (MwGrid *self)
{
  for (int row = 0; row < self->rows; row++) {
    guint64 *words = mw_grid_edit_words (self, row);

    for (int word = 0; word < self->stride; word++)
      words[word] = mw_grid_clear_bits (self, row, word);
  }
}

void
mw_grid_paste (MwGrid *self, const MwGrid *source, MwCell corner)
{
  MwRect rect = mw_rect_intersect ((MwRect){ corner.row, corner.col, source->rows, source->cols },
                                   mw_grid_bounds (self));

  for (int row = rect.row; row < rect.row + rect.rows; row++) {
    for (int word = rect.col / 64; word * 64 < rect.col + rect.cols; word++) {
      guint64 bits = bits_from (source, row - corner.row, word * 64 - corner.col);

      fill_word (self, row, word, columns_of (rect, word) & bits, TRUE);
      fill_word (self, row, word, columns_of (rect, word) & ~bits, FALSE);
    }
  }
}

void
mw_grid_fill_mask (MwGrid *self, const MwGrid *mask, gboolean value)
{
  for (int row = 0; row < self->rows; row++)
    for (int word = 0; word < self->stride; word++)
      fill_word (self, row, word, mw_grid_words (mask, row)[word], value);
}

void
mw_grid_unpack_row (const MwGrid *self, int row, int col, int n_cols, guint8 *cells)
{
  const guint64 *words = mw_grid_words (self, row);

  for (int i = 0; i < n_cols;) {
    guint64 bits = words[(col + i) / 64] >> ((col + i) % 64);

    if ((col + i) % 8 == 0 && i + 8 <= n_cols) {
      /* Copy the byte eight times, keep another bit of each copy, and carry it to the top. */
      guint64 spread = ((bits & 0xff) * 0x0101010101010101U) & 0x8040201008040201U;

      spread = GUINT64_TO_LE (((spread + 0x7f7f7f7f7f7f7f7fU) >> 7) & 0x0101010101010101U);
      memcpy (cells + i, &spread, 8);
      i += 8;
    } else {
      cells[i++] = bits & 1;
    }
  }
}

int
mw_grid_pack_row (MwGrid *self, int row, const guint8 *cells, int n_cols, guint8 match)
{
  guint64 *words = NULL;
  int matches = 0;

  for (int col = 0; col < n_cols; col += 64) {
    guint64 bits = match_word (cells + col, MIN (64, n_cols - col), match);

    if (bits == 0)
      continue;
    if (words == NULL)
      words = mw_grid_edit_words (self, row);
    words[col / 64] |= bits;
    matches += mw_bits_count (bits);
  }
  return matches;
}

gboolean
mw_grid_pack_row_of_two (MwGrid *self, int row, const guint8 *cells, guint8 match, guint8 other)
{
  guint64 *words = mw_grid_edit_words (self, row);
  int last = self->stride - 1;
  int rest = self->cols - 64 * last;
  guint64 known = G_MAXUINT64;

  for (gssize word = 0; word < last; word++) {
    guint64 bits = match_word (cells + 64 * word, 64, match);

    known &= bits | match_word (cells + 64 * word, 64, other);
    words[word] = bits;
  }
  words[last] = match_word (cells + (gssize) 64 * last, rest, match);
  return known == G_MAXUINT64 && (words[last] | match_word (cells + (gssize) 64 * last, rest,
                                                            other)) == mw_bits_below (rest);
}

int
mw_grid_count (const MwGrid *self)
{
  return mw_grid_count_shared (self, self);
}

int
mw_grid_count_in (const MwGrid *self, MwRect rect)
{
  int count = 0;

  for (int row = rect.row; row < rect.row + rect.rows; row++)
    for (int col = rect.col; col < rect.col + rect.cols; col++)
      count += mw_grid_get (self, MW_CELL (row, col));
  return count;
}

int
mw_grid_count_shared (const MwGrid *self, const MwGrid *other)
{
  int count = 0;

  for (int row = 0; row < self->rows; row++) {
    const guint64 *ours = mw_grid_words (self, row);
    const guint64 *theirs = mw_grid_words (other, row);
    guint64 any = 0;

    /* Most grids but the walls are nearly empty. */
    for (int word = 0; word < self->stride; word++)
      any |= ours[word];
    for (int word = 0; any != 0 && word < self->stride; word++)
      count += mw_bits_count (ours[word] & theirs[word]);
  }
  return count;
}

/* Adds the set bits in each @side bits to a count, for at most @n_counts of them. */
static inline void
count_parts (guint64 bits, int side, int n_counts, guint16 *counts)
{
  static const guint8 in_nibble[] = { 0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4 };
  guint64 mask = mw_bits_below (side);

  for (int i = 0; bits != 0 && i < n_counts; i++, bits = bits >> (side - 1) >> 1) {
    guint64 part = bits & mask;

    counts[i] += side <= 8 ? in_nibble[part & 15] + in_nibble[part >> 4] : mw_bits_count (part);
  }
}

void
mw_grid_count_squares (const MwGrid *self, MwCell corner, int side, int n_squares, guint16 *counts)
{
  int last_word = MIN ((corner.col + side * n_squares - 1) / 64, self->stride - 1);
  int per_word = 64 / side;

  memset (counts, 0, sizeof *counts * n_squares);
  for (int row = corner.row; row < MIN (corner.row + side, self->rows); row++) {
    const guint64 *words = mw_grid_words (self, row);
    guint64 any = 0;

    for (int word = corner.col / 64; word <= last_word; word++)
      any |= words[word];
    for (int i = 0; any != 0 && i < n_squares; i += per_word)
      count_parts (bits_from (self, row, corner.col + i * side), side,
                   MIN (per_word, n_squares - i), counts + i);
  }
}

gboolean
mw_grid_equal (const MwGrid *self, const MwGrid *other)
{
  if (self->rows != other->rows || self->cols != other->cols)
    return FALSE;
  for (int row = 0; row < self->rows; row += MW_BLOCK)
    if (!mw_grid_shares_row (self, other, row) &&
        memcmp (mw_grid_words (self, row), mw_grid_words (other, row), band_bytes (self)) != 0)
      return FALSE;
  return TRUE;
}

void
mw_grid_add_to_checksum (const MwGrid *self, GChecksum *checksum)
{
  for (int row = 0; row < self->rows; row++)
    g_checksum_update (checksum, (const guchar *) mw_grid_words (self, row),
                       (gssize) (self->stride * sizeof (guint64)));
}

gboolean
mw_grid_next (const MwGrid *self, MwCell *cell)
{
  int col = cell->col + 1;

  for (int row = MAX (cell->row, 0); row < self->rows; row++, col = 0) {
    for (int word = col / 64; word < self->stride; word++) {
      guint64 bits = mw_grid_words (self, row)[word] & ~mw_bits_below (col - word * 64);

      if (bits != 0) {
        *cell = MW_CELL (row, word * 64 + __builtin_ctzll (bits));
        return TRUE;
      }
    }
  }
  return FALSE;
}

void
mw_grid_diff (const MwGrid *self, const MwGrid *other, GArray *rects)
{
  for (int top = 0; top < self->rows; top += MW_BLOCK)
    if (!mw_grid_shares_row (self, other, top))
      for (int word = 0; word < self->stride; word++)
        diff_block (self, other, top, word, rects);
}

void
mw_grid_copy_masked (MwGrid *self, const MwGrid *source, const MwGrid *mask)
{
  for (int row = 0; row < self->rows; row++) {
    for (int word = 0; word < self->stride; word++) {
      guint64 bits = mw_grid_words (source, row)[word];

      fill_word (self, row, word, mw_grid_words (mask, row)[word] & bits, TRUE);
      fill_word (self, row, word, mw_grid_words (mask, row)[word] & ~bits, FALSE);
    }
  }
}

MwGrid *
mw_grid_new_difference (const MwGrid *self, const MwGrid *other)
{
  MwGrid *difference = mw_grid_new (self->rows, self->cols);

  for (int row = 0; row < self->rows; row++)
    for (int word = 0; word < self->stride; word++)
      fill_word (difference, row, word,
                 mw_grid_words (self, row)[word] ^ mw_grid_words (other, row)[word], TRUE);
  return difference;
}
