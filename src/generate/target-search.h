/* Steers a level towards a target by mutating it and keeping what helps. */
#pragma once

#include "core/range.h"
#include "generate/mutation.h"
#include "solve/difficulty.h"

typedef struct {
  MwRange difficulty;
  MwRange steps;
} MwTarget;

/* A level with its score. Its sealed floor, broken rules and the faults of its mechanisms may never
 * grow. */
typedef struct {
  MwLevel *level;
  gboolean is_solvable;
  MwDifficulty difficulty;
  /* Whether its length is the one that `check` gives, and not a quicker estimate. */
  gboolean is_settled;
  int n_sealed;
  int n_offences;
  int n_faults;
} MwCandidate;

/* Takes @level. */
MwCandidate mw_candidate_rate (MwLevel *level);
void mw_candidate_clear (MwCandidate *self);

void mw_candidate_settle (MwCandidate *self, GCancellable *cancellable);
/* Settles it only if it seems to be on a target that its length matters to. */
void mw_candidate_confirm (MwCandidate *self, const MwTarget *target, GCancellable *cancellable);

/* How far from the target it is, in about tenths of a point: 0 on target. */
gint64 mw_candidate_miss (const MwCandidate *self, const MwTarget *target);

/* What rating the level costs, in cells. Searches are bounded by this and never by the clock. */
gint64 mw_target_search_get_cost (const MwLevel *level);

/* Tries up to @n_tries changes, and stops on target. @n_treats, unless negative, is kept exactly.
 */
void mw_target_search_approach (MwCandidate *self, const MwTarget *target, int n_tries,
                                int n_treats, gboolean may_move_end, MwRandom *random,
                                GCancellable *cancellable);

/* Changes about that many cells, aimlessly. Returns how many it did. */
int mw_target_search_drift (MwLevel *level, int n_cells, MwRandom *random);

/* The level with a few walls changed to raise or lower its score, or NULL if none were found. */
MwLevel *mw_target_search_nudge (const MwLevel *level, gboolean harder, guint64 seed,
                                 GCancellable *cancellable);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwCandidate, mw_candidate_clear)
