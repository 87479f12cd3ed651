/* Locks that are stored apart from their level. Each locked cell is recorded with its ground, which
 * tells later whether the locks still lie on what they were meant for. */
#pragma once

#include "core/level.h"

typedef struct {
  MwCell cell;
  /* '#' or '.' for each cell from that one rightwards. */
  char *ground;
} MwLockRun;

typedef struct {
  /* Of the level that they were taken from. */
  int rows;
  int cols;
  /* Of MwLockRun; NULL if there is none. */
  GArray *runs;
} MwLockRuns;

MwLockRuns mw_lock_runs_of (const MwLevel *level);
void mw_lock_runs_clear (MwLockRuns *self);
/* FALSE if the run is malformed, or does not lie within the size. */
gboolean mw_lock_runs_add (MwLockRuns *self, MwCell cell, const char *ground);

/* How far the locks have to move to lie where they did. In a level of another size, that is the one
 * shift at which all their ground matches; FALSE if there is none, or several. */
gboolean mw_lock_runs_find_shift (const MwLockRuns *self, const MwLevel *level, MwCell *shift);
/* Locks the cells, and returns how many have other ground than they had, with the @first of them.
 */
int mw_lock_runs_apply (const MwLockRuns *self, MwLevel *level, MwCell shift, MwCell *first);
