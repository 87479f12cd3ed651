/* Flood fill, 64 cells of a row at a time. */
#include "core/flood.h"

#include "core/grid-private.h"

typedef struct {
  guint16 row;
  guint16 word;
} Place;

typedef struct {
  const MwGrid *barriers;
  guint64 *reached;
  /* Words that have gained cells, each listed once, with a flag to say so. */
  Place *pending;
  guint8 *is_pending;
  gsize n_pending;
} Flood;

static inline void
enter (Flood *flood, int row, int word, guint64 seeds)
{
  gsize index = (gsize) row * flood->barriers->stride + word;

  seeds &= mw_grid_clear_bits (flood->barriers, row, word) & ~flood->reached[index];
  if (seeds == 0)
    return;
  flood->reached[index] |= seeds;
  if (!flood->is_pending[index]) {
    flood->is_pending[index] = TRUE;
    flood->pending[flood->n_pending++] = (Place){ row, word };
  }
}

static void
expand (Flood *flood, Place at)
{
  const MwGrid *barriers = flood->barriers;
  gsize index = (gsize) at.row * barriers->stride + at.word;
  guint64 open = mw_grid_clear_bits (barriers, at.row, at.word);
  guint64 cells = mw_bits_run_right (flood->reached[index], open) |
                  mw_bits_run_left (flood->reached[index], open);

  flood->reached[index] = cells;
  flood->is_pending[index] = FALSE;
  if (at.row > 0)
    enter (flood, at.row - 1, at.word, cells);
  if (at.row + 1 < barriers->rows)
    enter (flood, at.row + 1, at.word, cells);
  if (at.word > 0)
    enter (flood, at.row, at.word - 1, cells << 63);
  if (at.word + 1 < barriers->stride)
    enter (flood, at.row, at.word + 1, cells >> 63);
}

MwGrid *
mw_flood (const MwGrid *barriers, MwCell seed, GCancellable *cancellable)
{
  gsize n_words = (gsize) barriers->rows * barriers->stride;
  g_autofree guint64 *reached = g_new0 (guint64, n_words);
  g_autofree Place *pending = g_new (Place, n_words);
  g_autofree guint8 *is_pending = g_new0 (guint8, n_words);
  Flood flood = { barriers, reached, pending, is_pending, 0 };
  MwGrid *result = mw_grid_new (barriers->rows, barriers->cols);

  if (mw_rect_contains (mw_grid_bounds (barriers), seed))
    enter (&flood, seed.row, seed.col / 64, (guint64) 1 << (seed.col % 64));
  for (guint done = 1; flood.n_pending > 0; done++) {
    if (done % 4096 == 0 && g_cancellable_is_cancelled (cancellable))
      break;
    expand (&flood, pending[--flood.n_pending]);
  }
  for (int row = 0; row < barriers->rows; row++)
    memcpy (mw_grid_edit_words (result, row), reached + (gsize) row * barriers->stride,
            sizeof (guint64) * barriers->stride);
  return result;
}
