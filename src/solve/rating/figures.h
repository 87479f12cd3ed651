/* What lists and exports say about a level. */
#pragma once

#include "solve/rating/bot-rating.h"

/* Beyond this many pairs of a cell and a set of keys, a level is rated only when that is asked for.
 */
#define MW_RATED_STATES ((gint64) 4100 * 4100)

typedef struct {
  MwVerdict verdict;
  MwStatus status;
  /* Each is -1 for a level that is not solvable, or too large for it. */
  int length;
  int tenths;
  MwRatedBy rated_by;
  /* In full, if it has `tenths`. */
  MwDifficulty difficulty;
} MwFigures;

/* The @project's game options may be NULL. */
MwFigures mw_figures_of (const MwLevel *level, const MwGameOptions *project,
                         GCancellable *cancellable);
