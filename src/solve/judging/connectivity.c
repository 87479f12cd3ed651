/* A quadtree of summaries. An edit redoes its block, then each ancestor while something changes.
 * Tunnels and fixtures are joined on top of the root. */
#include "solve/judging/connectivity.h"

#include "solve/judging/judgement.h"
#include "solve/judging/summary.h"

#define MAX_TIERS 9
/* Joining this many takes a few milliseconds. */
#define QUICK_FIXTURES 4000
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
  GArray *ports;
  /* Of the snapshot, once it has been judged. */
  MwVerdict verdict;
  gboolean is_judged;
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
  g_clear_pointer (&self->ports, g_array_unref);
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
    fresh = mw_summary_new_for_block (self->level, self->ports, row, col);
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

static void
soil (MwConnectivity *self, MwCell cell)
{
  self->tiers[0].dirty[cell.row / MW_BLOCK * self->tiers[0].cols + cell.col / MW_BLOCK] = TRUE;
}

/* Soils the blocks in which a port has come or gone, or gained or lost its fixture. */
static void
replace_ports (MwConnectivity *self, const MwLevel *level)
{
  g_autoptr (GArray) old = self->ports;

  self->ports = mw_ports_list (level);
  for (guint i = 0, j = 0; i < old->len || j < self->ports->len;) {
    const MwPort *before = i < old->len ? &g_array_index (old, MwPort, i) : NULL;
    const MwPort *after = j < self->ports->len ? &g_array_index (self->ports, MwPort, j) : NULL;
    int order = before == NULL ? 1 : after == NULL ? -1 : mw_port_compare (before, after);

    if (before != NULL && order < 0)
      soil (self, before->cell);
    else if (after != NULL &&
             (before == NULL || order > 0 || (before->fixture < 0) != (after->fixture < 0)))
      soil (self, after->cell);
    i += order <= 0;
    j += order >= 0;
  }
}

static gboolean
catch_up (MwConnectivity *self, const MwLevel *level, int max_blocks, GCancellable *cancellable)
{
  int n_blocks = count_blocks (level->rows) * count_blocks (level->cols);

  if (self->level != NULL && self->level->rows == level->rows && self->level->cols == level->cols &&
      self->level->details.wrap == level->details.wrap) {
    g_autoptr (GArray) changes = mw_level_diff (self->level, level);

    if (MIN ((int) changes->len, n_blocks) > max_blocks)
      return FALSE;
    for (guint i = 0; i < changes->len; i++)
      soil (self, MW_CELL (g_array_index (changes, MwRect, i).row,
                           g_array_index (changes, MwRect, i).col));
    if (self->level->details.fixtures != level->details.fixtures)
      replace_ports (self, level);
    self->is_judged &= changes->len == 0;
    mw_level_assign (self->level, level);
  } else {
    if (n_blocks > max_blocks)
      return FALSE;
    lay_out (self, count_blocks (level->rows), count_blocks (level->cols));
    self->level = mw_level_copy (level);
    self->ports = mw_ports_list (level);
    self->is_judged = FALSE;
  }

  if (refresh_dirty (self, cancellable))
    return TRUE;
  forget (self);
  return FALSE;
}

static const MwSummary *
get_root (const MwConnectivity *self)
{
  return self->tiers[self->n_tiers - 1].summaries[0];
}

static MwVerdict
judge (const MwConnectivity *self, gint64 work)
{
  const MwSummary *root = get_root (self);
  MwVerdict verdict = mw_verdict_begin (self->level);

  if (!mw_level_is_plain (self->level))
    return mw_judge_regions (mw_regions_new (self->level, root, self->ports), work);
  verdict.end_reachable = root->start != 0 && root->start == root->end;
  verdict.treats = root->all_treats;
  verdict.treats_reachable = root->treats[root->start];
  return verdict;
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
  gboolean is_patient = max_blocks == G_MAXINT;

  if ((!is_patient && level->details.fixtures->count > QUICK_FIXTURES &&
       !(self->is_judged && self->level != NULL && mw_level_equal (self->level, level))) ||
      !catch_up (self, level, max_blocks, cancellable))
    return FALSE;
  if (!self->is_judged)
    self->verdict = judge (self, is_patient ? MW_WORK_LIMIT : MW_WORK_QUICK);
  self->is_judged |= is_patient || self->verdict.cause != MW_CAUSE_TOO_INTRICATE;
  return self->is_judged;
}

MwVerdict
mw_connectivity_get_verdict (const MwConnectivity *self)
{
  return self->verdict;
}

MwVerdict
mw_connectivity_judge (const MwLevel *level, GCancellable *cancellable)
{
  g_autoptr (MwConnectivity) self = mw_connectivity_new ();

  if (!mw_connectivity_update (self, level, G_MAXINT, cancellable))
    return (MwVerdict){ TRUE, TRUE, .cause = MW_CAUSE_TOO_INTRICATE };
  return self->verdict;
}

MwStages *
mw_connectivity_find_stages (const MwLevel *level)
{
  g_autoptr (MwConnectivity) self = mw_connectivity_new ();
  gint64 work = MW_WORK_LIMIT;

  catch_up (self, level, G_MAXINT, NULL);
  return mw_stages_new (mw_regions_new (level, get_root (self), self->ports), &work);
}
