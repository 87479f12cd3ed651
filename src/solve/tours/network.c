#include "solve/tours/network.h"

#include "solve/search/reach.h"

static void
find_ways_in_row (MwNetwork *self, int row, guint8 *const floor[3])
{
  const MwLevel *level = self->level;
  guint8 *ways = self->ways + mw_network_index (self, MW_CELL (row, 0));

  for (int col = 0; col < level->cols; col++)
    ways[col] = floor[1][col + 1] * (floor[1][col] << MW_LEFT | floor[1][col + 2] << MW_RIGHT |
                                     floor[0][col + 1] << MW_UP | floor[2][col + 1] << MW_DOWN);
  for (int col = 0; col < level->cols;
       col += row == 0 || row == level->rows - 1 ? 1 : MAX (level->cols - 1, 1))
    for (MwDirection direction = 0; floor[1][col + 1] && direction < MW_N_DIRECTIONS; direction++) {
      MwCell next = mw_level_get_neighbour (level, MW_CELL (row, col), direction);

      ways[col] |= (mw_grid_get (self->core, next) && !mw_cell_equal (next, MW_CELL (row, col)))
                   << direction;
    }
}

static void
find_ways (MwNetwork *self)
{
  gsize stride = self->level->cols + 2;
  g_autofree guint8 *rows = g_malloc0 (3 * stride);

  mw_grid_unpack_row (self->core, 0, 0, self->level->cols, rows + stride + 1);
  for (int row = 0; row < self->level->rows; row++) {
    guint8 *const floor[] = { rows + row % 3 * stride, rows + (row + 1) % 3 * stride,
                              rows + (row + 2) % 3 * stride };

    if (row + 1 < self->level->rows)
      mw_grid_unpack_row (self->core, row + 1, 0, self->level->cols, floor[2] + 1);
    else
      memset (floor[2], FALSE, stride);
    find_ways_in_row (self, row, floor);
  }
}

static inline gboolean
is_tip (const MwNetwork *self, MwCell cell)
{
  guint ways = mw_network_get_ways (self, cell);

  return ways != 0 && (ways & (ways - 1)) == 0 &&
         !mw_cell_equal (cell, self->level->details.start) &&
         !mw_cell_equal (cell, self->level->details.end);
}

/* Returns the cell that it hung from. */
static inline MwCell
cut_tip (MwNetwork *self, MwCell tip)
{
  MwDirection out = __builtin_ctz (mw_network_get_ways (self, tip));
  MwDirection in = mw_direction_opposite (out);
  MwCell parent = mw_network_step (self, tip, out);
  int from = mw_network_index (self, tip);
  int to = mw_network_index (self, parent);

  self->ways[from] ^= 1 << out;
  self->ways[to] ^= 1 << in;
  if (self->uses[from] == 0 && !mw_grid_get (self->level->treats, tip))
    return parent;
  self->uses[from] |= 2 << 2 * out;
  self->uses[to] |= 2 << 2 * in;
  self->branch_steps += 2;
  if (self->tails != NULL && self->tails[from] >= self->tails[to]) {
    self->tails[to] = self->tails[from] + 1;
    self->ways[to] = (self->ways[to] & 0xf) | in << 4;
  }
  return parent;
}

static void
list_core (MwNetwork *self)
{
  const MwLevel *level = self->level;
  g_autofree guint8 *bytes = g_malloc (level->cols);

  for (int row = 0; row < level->rows; row++) {
    const guint8 *ways = self->ways + mw_network_index (self, MW_CELL (row, 0));

    for (int col = 0; col < level->cols; col++)
      bytes[col] = (ways[col] & 0xf) != 0;
    mw_grid_pack_row (self->core, row, bytes, level->cols, TRUE);
  }
  mw_grid_set (self->core, level->details.start, TRUE);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (self->core, &cell);) {
    if (self->uses[mw_network_index (self, cell)] == 0 && !mw_grid_get (level->treats, cell))
      continue;
    mw_grid_set (self->needed, cell, TRUE);
    self->n_needed++;
    self->longest_tail = MAX (self->longest_tail, mw_network_get_tail (self, cell));
  }
}

MwNetwork *
mw_network_new (const MwLevel *level, GCancellable *cancellable)
{
  gsize size = (gsize) level->rows * level->cols;
  MwNetwork self = { level,
                     mw_reach_from (level, level->details.start, cancellable),
                     mw_grid_new (level->rows, level->cols),
                     .ways = g_malloc0 (size),
                     .tails = mw_cell_is_set (level->details.end) ? NULL : g_new0 (int, size),
                     .uses = g_malloc0 (size) };

  find_ways (&self);
  for (int row = 0; row < level->rows && !g_cancellable_is_cancelled (cancellable); row++)
    for (int col = 0; col < level->cols; col++)
      for (MwCell cell = MW_CELL (row, col); is_tip (&self, cell);)
        cell = cut_tip (&self, cell);
  mw_grid_fill (self.core, mw_level_bounds (level), FALSE);
  list_core (&self);
  return g_memdup2 (&self, sizeof self);
}

void
mw_network_free (MwNetwork *self)
{
  mw_grid_free (self->core);
  mw_grid_free (self->needed);
  g_free (self->ways);
  g_free (self->tails);
  g_free (self->uses);
  g_free (self);
}
