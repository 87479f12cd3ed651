/* A quadtree of summaries. An edit redoes its block, then each ancestor while something changes. */
#include "solve/connectivity.h"

#include "solve/summary.h"

#define MAX_TIERS 9
G_STATIC_ASSERT (MW_BLOCK << (MAX_TIERS - 1) >= MW_MAX_SIDE);

typedef struct {
  int rows;
  int cols;
  MwSummary **summaries;
  guint8 *dirty;
} Tier;

struct MwConnectivity {
  /* The snapshot that the summaries describe, or NULL. */
  MwLevel *level;
  /* From the blocks up to the root. */
  Tier tiers[MAX_TIERS];
  int n_tiers;
};

static int
count_blocks (int cells)
{
  return (cells + MW_BLOCK - 1) / MW_BLOCK;
}

static void
forget (MwConnectivity *self)
{
  for (; self->n_tiers > 0; self->n_tiers--) {
    Tier *tier = &self->tiers[self->n_tiers - 1];

    for (int i = 0; i < tier->rows * tier->cols; i++)
      g_free (tier->summaries[i]);
    g_free (tier->summaries);
    g_free (tier->dirty);
  }
  g_clear_pointer (&self->level, mw_level_free);
}

static void
lay_out (MwConnectivity *self, int rows, int cols)
{
  forget (self);
  for (;; rows = (rows + 1) / 2, cols = (cols + 1) / 2) {
    gsize count = (gsize) rows * cols;

    self->tiers[self->n_tiers++] =
        (Tier){ rows, cols, g_new0 (MwSummary *, count), memset (g_malloc (count), TRUE, count) };
    if (count == 1)
      return;
  }
}

static const MwSummary *
summary_at (const Tier *tier, int row, int col)
{
  return row < tier->rows && col < tier->cols ? tier->summaries[row * tier->cols + col] : NULL;
}

static void
refresh (MwConnectivity *self, int height, int row, int col)
{
  Tier *tier = &self->tiers[height];
  MwSummary **slot = &tier->summaries[row * tier->cols + col];
  MwSummary *fresh;

  if (height == 0) {
    fresh = mw_summary_new_for_block (self->level, row, col);
  } else {
    const MwSummary *quarters[4];

    for (int i = 0; i < 4; i++)
      quarters[i] = summary_at (tier - 1, 2 * row + i / 2, 2 * col + i % 2);
    fresh = mw_summary_new_merged (quarters);
  }
  if (height + 1 < self->n_tiers && (*slot == NULL || !mw_summary_equal (*slot, fresh)))
    tier[1].dirty[row / 2 * tier[1].cols + col / 2] = TRUE;
  g_free (*slot);
  *slot = fresh;
}

static gboolean
refresh_dirty (MwConnectivity *self, GCancellable *cancellable)
{
  for (int height = 0; height < self->n_tiers; height++) {
    const Tier *tier = &self->tiers[height];
    const guint8 *end = tier->dirty + (gsize) tier->rows * tier->cols;

    for (guint8 *flag = tier->dirty; (flag = memchr (flag, TRUE, end - flag)) != NULL;) {
      int index = (int) (flag - tier->dirty);

      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;
      *flag = FALSE;
      refresh (self, height, index / tier->cols, index % tier->cols);
    }
  }
  return TRUE;
}

MwConnectivity *
mw_connectivity_new (void)
{
  return g_new0 (MwConnectivity, 1);
}

void
mw_connectivity_free (MwConnectivity *self)
{
  forget (self);
  g_free (self);
}

gboolean
mw_connectivity_update (MwConnectivity *self, const MwLevel *level, int max_blocks,
                        GCancellable *cancellable)
{
  int n_blocks = count_blocks (level->rows) * count_blocks (level->cols);

  if (self->level != NULL && self->level->rows == level->rows && self->level->cols == level->cols) {
    g_autoptr (GArray) changes = mw_level_diff (self->level, level);

    if (MIN ((int) changes->len, n_blocks) > max_blocks)
      return FALSE;
    for (guint i = 0; i < changes->len; i++) {
      const MwRect *change = &g_array_index (changes, MwRect, i);

      self->tiers[0].dirty[change->row / MW_BLOCK * self->tiers[0].cols + change->col / MW_BLOCK] =
          TRUE;
    }
    mw_level_assign (self->level, level);
  } else {
    if (n_blocks > max_blocks)
      return FALSE;
    lay_out (self, count_blocks (level->rows), count_blocks (level->cols));
    self->level = mw_level_copy (level);
  }
  if (refresh_dirty (self, cancellable))
    return TRUE;
  forget (self);
  return FALSE;
}

MwVerdict
mw_connectivity_get_verdict (const MwConnectivity *self)
{
  const MwSummary *root = self->tiers[self->n_tiers - 1].summaries[0];
  MwVerdict verdict = mw_verdict_begin (self->level);

  verdict.end_reachable = root->start != 0 && root->start == root->end;
  verdict.treats = root->all_treats;
  verdict.treats_reachable = root->treats[root->start];
  return verdict;
}
