/* Steers a level towards a target by mutating it and keeping what helps. */
#pragma once

#include "core/range.h"
#include "generate/mutation.h"
#include "solve/rating/bot-rating.h"

/* What the first of the usual games of bots came to. */
typedef struct {
  int n_games;
  int n_cleared;
  int n_deaths;
  gint64 ticks;
  gint64 work;
} MwTally;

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
  /* Only for a board that was generated as a classic one. */
  int n_style_faults;
  MwTally tally;
} MwCandidate;

/* The cells that break the level's house rules, or the habits of its @style, which may be NULL. */
int mw_level_count_offences (const MwLevel *level, const MwStyle *style);

/* Takes @level. */
MwCandidate mw_candidate_rate (MwLevel *level);
/* The same without the score. @style may be NULL. */
MwCandidate mw_candidate_inspect (MwLevel *level, const MwStyle *style);
void mw_candidate_score (MwCandidate *self);
void mw_candidate_clear (MwCandidate *self);
void mw_candidate_swap (MwCandidate *a, MwCandidate *b);
/* Sets @next to a mutant that has not been scored. FALSE if there is none, or it has more faults.
 */
gboolean mw_candidate_propose (const MwCandidate *self, const MwStyle *style, MwRandom *random,
                               MwCandidate *next);

/* With treats, a score comes without a length. These add it. */
void mw_candidate_estimate (MwCandidate *self, GCancellable *cancellable);
void mw_candidate_settle (MwCandidate *self, GCancellable *cancellable);
/* Measures it as far as the @target needs: not at all, or by estimate, and if that seems on target
 * by proof. */
void mw_candidate_confirm (MwCandidate *self, const MwTarget *target, GCancellable *cancellable);

/* How far from the target it is, in about tenths of a point: 0 on target. */
gint64 mw_candidate_miss (const MwCandidate *self, const MwTarget *target);

/* What rating the level costs, in cells. Searches are bounded by this and never by the clock. */
gint64 mw_target_search_get_cost (const MwLevel *level, const MwTarget *target);

/* Tries up to @n_tries changes, and stops on target. @n_treats, unless negative, is kept exactly.
 * Here and below, the @likeness is as for mw_style_init(). */
void mw_target_search_approach (MwCandidate *self, const MwLikeness *likeness,
                                const MwTarget *target, int n_tries, int n_treats,
                                gboolean may_move_end, MwRandom *random, GCancellable *cancellable);

/* Changes about that many cells, aimlessly. Returns how many it did. */
int mw_target_search_drift (MwLevel *level, const MwLikeness *likeness, int n_cells,
                            MwRandom *random);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwCandidate, mw_candidate_clear)
