/* Why a level is unsolvable, or how hard it is and where. For a plain level, all but the tour is
 * linear in the cells. */
#pragma once

#include "solve/judging/house-rules.h"
#include "solve/rating/difficulty.h"

typedef enum {
  MW_MARK_BRANCHES,
  MW_MARK_SEALED,
  MW_MARK_CHOKEPOINTS,
  MW_MARK_LOST_TREATS,
  MW_MARK_REPAIR,
  MW_MARK_OFFENCES,
  /* These are drawn like the others, but no analysis sets them. */
  MW_MARK_LOCKS,
  MW_MARK_OPENED,
  MW_MARK_CLOSED,
  MW_MARK_CHANGES,
  MW_MARK_GUESSES,
  MW_N_MARKS,
} MwMark;

typedef struct {
  /* If it is undecided, nothing else is filled in. */
  MwStatus status;
  /* Among the cells that the start reaches. */
  int dead_ends;
  int junctions;
  int loops;
  int unreachable;
  /* -1 if only some of them could be proven within the limit on work. */
  int chokepoints;
  int offences[MW_N_RULES];
  /* Any may be NULL. The repair is NULL if there is none to be had. */
  MwGrid *marks[MW_N_MARKS];
  /* These are for a solvable level; the tour needs treats. */
  MwDifficulty difficulty;
  MwTour *tour;
  /* Row by row, from 0 to 255. */
  guint8 *heat;
} MwAnalysis;

/* NULL if cancelled. */
MwAnalysis *mw_analysis_new (const MwLevel *level, MwEffort effort, GCancellable *cancellable);
void mw_analysis_free (MwAnalysis *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwAnalysis, mw_analysis_free)
