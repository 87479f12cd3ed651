#include "formats/project/lock-runs.h"

/* Cells to compare in the search for a shift: a fraction of a second. */
#define MOST_WORK (1 << 25)

static void
run_clear (gpointer run)
{
  g_free (((MwLockRun *) run)->ground);
}

static char
get_ground (const MwLevel *level, MwCell cell)
{
  return mw_grid_get (level->walls, cell) ? '#' : '.';
}

static MwCell
locate (const MwLockRun *run, int index, MwCell shift)
{
  return MW_CELL (run->cell.row + shift.row, run->cell.col + shift.col + index);
}

static gboolean
fits (const MwLockRuns *self, const MwLevel *level, MwCell shift, gint64 *work)
{
  for (guint i = 0; i < self->runs->len; i++) {
    const MwLockRun *run = &g_array_index (self->runs, MwLockRun, i);

    for (int j = 0; run->ground[j] != '\0'; j++) {
      MwCell cell = locate (run, j, shift);

      (*work)++;
      if (!mw_level_contains (level, cell) || get_ground (level, cell) != run->ground[j])
        return FALSE;
    }
  }
  return TRUE;
}

MwLockRuns
mw_lock_runs_of (const MwLevel *level)
{
  MwLockRuns self = { level->rows, level->cols };
  g_autoptr (GString) ground = g_string_new (NULL);

  for (MwCell cell = MW_NO_CELL; mw_grid_next (level->locks, &cell);) {
    g_string_append_c (ground, get_ground (level, cell));
    if (!mw_grid_get (level->locks, MW_CELL (cell.row, cell.col + 1))) {
      mw_lock_runs_add (&self, MW_CELL (cell.row, cell.col + 1 - (int) ground->len), ground->str);
      g_string_truncate (ground, 0);
    }
  }
  return self;
}

void
mw_lock_runs_clear (MwLockRuns *self)
{
  g_clear_pointer (&self->runs, g_array_unref);
}

gboolean
mw_lock_runs_add (MwLockRuns *self, MwCell cell, const char *ground)
{
  gint64 length = (gint64) strspn (ground, "#.");

  if (length == 0 || ground[length] != '\0' || cell.row < 0 || cell.row >= self->rows ||
      cell.col < 0 || cell.col + length > self->cols)
    return FALSE;
  if (self->runs == NULL) {
    self->runs = g_array_new (FALSE, FALSE, sizeof (MwLockRun));
    g_array_set_clear_func (self->runs, run_clear);
  }
  g_array_append_vals (self->runs, &(MwLockRun){ cell, g_strdup (ground) }, 1);
  return TRUE;
}

gboolean
mw_lock_runs_find_shift (const MwLockRuns *self, const MwLevel *level, MwCell *shift)
{
  int more_rows = level->rows - self->rows;
  int more_cols = level->cols - self->cols;
  gint64 work = 0;
  int n_found = 0;

  *shift = MW_CELL (0, 0);
  if (more_rows == 0 && more_cols == 0)
    return TRUE;
  /* Any share of what was added or cut may have been at the top, or on the left. */
  for (int row = MIN (more_rows, 0); row <= MAX (more_rows, 0); row++)
    for (int col = MIN (more_cols, 0); col <= MAX (more_cols, 0); col++) {
      if (fits (self, level, MW_CELL (row, col), &work)) {
        *shift = MW_CELL (row, col);
        n_found++;
      }
      if (n_found > 1 || work > MOST_WORK)
        return FALSE;
    }
  return n_found == 1;
}

int
mw_lock_runs_apply (const MwLockRuns *self, MwLevel *level, MwCell shift, MwCell *first)
{
  int n_changed = 0;

  for (guint i = 0; i < self->runs->len; i++) {
    const MwLockRun *run = &g_array_index (self->runs, MwLockRun, i);

    for (int j = 0; run->ground[j] != '\0'; j++) {
      MwCell cell = locate (run, j, shift);

      mw_grid_set (level->locks, cell, TRUE);
      if (get_ground (level, cell) != run->ground[j] && n_changed++ == 0)
        *first = cell;
    }
  }
  return n_changed;
}
