/* The one check of a level. */
#pragma once

#include "core/diagnostic.h"
#include "solve/judging/softlock.h"
#include "solve/rating/bot-rating.h"

/* What goes wrong in play although the level can be solved. */
#define MW_DIAGNOSTICS_OF_PLAY                                                                     \
  (MW_DIAGNOSTIC_BIT (MW_DIAGNOSTIC_SOFTLOCK) | MW_DIAGNOSTIC_BIT (MW_DIAGNOSTIC_PELLET) |         \
   MW_DIAGNOSTIC_BIT (MW_DIAGNOSTIC_GHOST) | MW_DIAGNOSTIC_BIT (MW_DIAGNOSTIC_IN_WALL))

typedef struct {
  MwStatus status;
  MwVerdict verdict;
  /* The fewest from start to end, or MW_NO_ROUTE. */
  int steps;
  /* NULL unless it is solvable. */
  MwSoftlock *softlock;
  /* Those in force. */
  MwGameOptions game;
  /* Whether `difficulty` is filled in. */
  gboolean is_rated;
  MwDifficulty difficulty;
  /* Of MwDiagnostic. */
  GPtrArray *diagnostics;
} MwCheck;

/* Looks only for those @kinds. Without MW_DIAGNOSTIC_VERDICT among them, the level is taken to be
 * solvable, and `verdict` and `steps` are not set. @work limits the search for a softlock. The
 * @project's game options may be NULL. */
MwCheck *mw_level_check (const MwLevel *level, const MwGameOptions *project,
                         MwDiagnosticKinds kinds, gint64 work, GCancellable *cancellable);
void mw_check_free (MwCheck *self);

/* Fills in the difficulty of a solvable level, unless a target has called for it already. */
gboolean mw_check_rate (MwCheck *self, const MwLevel *level, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCheck, mw_check_free)
