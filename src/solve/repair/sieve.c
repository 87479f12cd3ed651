#include "solve/repair/sieve.h"

#include "solve/judging/connectivity.h"

/* In units of work, on top of one for each cell. */
#define TRIAL_COST 2000

typedef struct {
  const MwLevel *level;
  MwLevel *trial;
  MwConnectivity *connectivity;
  gint64 work;
  GCancellable *cancellable;
} Sieve;

/* Inner ones first, as the sieve prefers the earlier. */
static GArray *
list_cells (const MwGrid *grid)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (MwCell));

  for (int on_border = 0; on_border < 2; on_border++)
    for (MwCell cell = MW_NO_CELL; mw_grid_next (grid, &cell);)
      if (mw_rect_contains (mw_rect_grow (mw_grid_bounds (grid), -1), cell) != on_border)
        g_array_append_val (cells, cell);
  return cells;
}

/* Whether the level is solvable without the first @count of the @walls. */
static gboolean
is_enough (Sieve *self, const GArray *walls, guint count)
{
  MwVerdict verdict;

  mw_level_assign (self->trial, self->level);
  for (guint i = 0; i < count; i++)
    mw_grid_set (self->trial->walls, g_array_index (walls, MwCell, i), FALSE);
  mw_work_spend (&self->work, (gint64) self->level->rows * self->level->cols + TRIAL_COST);
  if (!mw_connectivity_update (self->connectivity, self->trial, G_MAXINT, self->cancellable)) {
    self->work = 0;
    return FALSE;
  }
  verdict = mw_connectivity_get_verdict (self->connectivity);
  if (mw_verdict_get_status (&verdict) == MW_UNDECIDED)
    self->work = 0;
  return mw_verdict_get_status (&verdict) == MW_SOLVABLE;
}

/* The last of the shortest run of @walls that is enough is needed, and moves to the front. They
 * stay enough throughout. FALSE if the work ran out while some might still be spared. */
static gboolean
sift (Sieve *self, GArray *walls)
{
  for (guint n_needed = 0; n_needed < walls->len; n_needed++) {
    MwCell needed;

    for (guint low = n_needed; low < walls->len;) {
      guint middle = low + (walls->len - low) / 2;

      if (self->work <= 0)
        return FALSE;
      if (is_enough (self, walls, middle))
        g_array_set_size (walls, middle);
      else
        low = middle + 1;
    }
    if (walls->len == n_needed)
      break;
    needed = g_array_index (walls, MwCell, walls->len - 1);
    g_array_prepend_val (g_array_set_size (walls, walls->len - 1), needed);
  }
  return TRUE;
}

/* Moves on to the next ascending choice of @count numbers below @limit. */
static gboolean
choose_next (guint *chosen, guint count, guint limit)
{
  guint moved = count;

  while (moved > 0 && chosen[moved - 1] == limit - count + moved - 1)
    moved--;
  if (moved == 0)
    return FALSE;
  chosen[moved - 1]++;
  for (; moved < count; moved++)
    chosen[moved] = chosen[moved - 1] + 1;
  return TRUE;
}

/* Tries every set of one wall fewer than @best, while the work lasts. */
static gboolean
improve (Sieve *self, const GArray *removable, GArray *best)
{
  guint count = best->len - 1;
  g_autofree guint *chosen = g_new (guint, count);
  g_autoptr (GArray) walls = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (MwCell)), count);

  for (guint i = 0; i < count; i++)
    chosen[i] = i;
  do {
    for (guint i = 0; i < count; i++)
      g_array_index (walls, MwCell, i) = g_array_index (removable, MwCell, chosen[i]);
    if (is_enough (self, walls, count)) {
      g_array_append_vals (g_array_set_size (best, 0), walls->data, count);
      return TRUE;
    }
  } while (self->work > 0 && choose_next (chosen, count, removable->len));
  return FALSE;
}

gboolean
mw_sieve_walls (const MwLevel *level, const MwGrid *forbidden, MwGrid *removed,
                GCancellable *cancellable)
{
  g_autoptr (MwGrid) others = mw_grid_copy (level->walls);
  g_autoptr (MwLevel) trial = mw_level_copy (level);
  g_autoptr (MwConnectivity) connectivity = mw_connectivity_new ();
  Sieve sieve = { level, trial, connectivity, MW_WORK_LIMIT, cancellable };
  g_autoptr (GArray) walls = NULL;
  g_autoptr (GArray) removable = NULL;

  mw_grid_fill_mask (others, forbidden, FALSE);
  removable = list_cells (others);
  walls = list_cells (removed);
  if (is_enough (&sieve, walls, walls->len)) {
    sift (&sieve, walls);
  } else {
    g_array_append_vals (g_array_set_size (walls, 0), removable->data, removable->len);
    if (!is_enough (&sieve, walls, walls->len) || !sift (&sieve, walls))
      return FALSE;
  }
  for (gboolean has_improved = TRUE; has_improved && walls->len > 1 && sieve.work > 0;)
    has_improved = improve (&sieve, removable, walls);
  mw_grid_fill (removed, mw_level_bounds (level), FALSE);
  for (guint i = 0; i < walls->len; i++)
    mw_grid_set (removed, g_array_index (walls, MwCell, i), TRUE);
  return TRUE;
}
