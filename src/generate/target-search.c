#include "generate/target-search.h"

#include <math.h>

#include "core/movement.h"
#include "generate/boards/board-style.h"
#include "generate/generator.h"
#include "generate/mechanisms.h"
#include "generate/reshaping.h"
#include "solve/judging/house-rules.h"
#include "solve/search/reach.h"
#include "solve/tours/stop-order.h"

#define UNSOLVABLE G_MAXINT
/* Their faults are counted too. */
#define FIXTURES_COST 3

int
mw_level_count_offences (const MwLevel *level, const MwStyle *style)
{
  g_autoptr (MwLevel) judged = mw_level_copy (level);
  int counts[MW_N_RULES];

  /* A board of loops and narrow corridors stays one, whether or not its rules say so. */
  if (style != NULL && style->is_looped)
    mw_rule_set (judged, MW_NO_DEAD_ENDS, TRUE);
  if (style != NULL && style->clearance > 1)
    mw_rule_set (judged, MW_NO_OPEN_AREAS, TRUE);
  return mw_rules_check (judged, counts, NULL);
}

MwCandidate
mw_candidate_inspect (MwLevel *level, const MwStyle *style)
{
  g_autoptr (MwGrid) reach = mw_reach_from (level, level->details.start, NULL);
  const MwGenerator *generator = mw_generator_named (mw_level_get_property (level, "generator"));

  return (MwCandidate){
    .level = level,
    .n_sealed = level->rows * level->cols - mw_grid_count (level->walls) - mw_grid_count (reach),
    .n_offences = mw_level_count_offences (level, style),
    .n_faults = mw_mechanisms_count_faults (level),
    .n_style_faults = generator != NULL && (generator->flags & MW_GENERATOR_BOARD)
                          ? mw_board_style_count_faults (level)
                          : 0
  };
}

void
mw_candidate_swap (MwCandidate *a, MwCandidate *b)
{
  MwCandidate kept = *a;

  *a = *b;
  *b = kept;
}

gboolean
mw_candidate_propose (const MwCandidate *self, const MwStyle *style, MwRandom *random,
                      MwCandidate *next)
{
  g_autoptr (MwLevel) level = mw_level_copy (self->level);

  if (!mw_mutate (level, style, random))
    return FALSE;
  *next = mw_candidate_inspect (g_steal_pointer (&level), style);
  return next->n_sealed <= self->n_sealed && next->n_offences <= self->n_offences &&
         next->n_faults <= self->n_faults && next->n_style_faults <= self->n_style_faults;
}

void
mw_candidate_score (MwCandidate *self)
{
  self->is_solvable = mw_difficulty_of (self->level, MW_NO_TOUR, &self->difficulty, NULL);
  self->is_settled = FALSE;
  self->tally = (MwTally){ 0 };
}

/* Moves the end, or one treat, anywhere that the start can reach. */
static gboolean
move_goal (const MwCandidate *self, gboolean is_end, MwRandom *random, MwCandidate *next)
{
  int index = mw_random_below (random, self->level->rows * self->level->cols);
  MwCell cell = MW_CELL (index / self->level->cols, index % self->level->cols);

  *next = *self;
  next->level = mw_level_copy (self->level);
  if (!is_end)
    mw_reshape_count_treats (next->level, MAX (mw_grid_count (next->level->treats) - 1, 0), TRUE,
                             random);
  else if (mw_level_get (next->level, cell) == MW_FLOOR)
    mw_level_set (next->level, cell, MW_END);
  return !mw_level_equal (next->level, self->level);
}

MwCandidate
mw_candidate_rate (MwLevel *level)
{
  MwCandidate self = mw_candidate_inspect (level, NULL);

  mw_candidate_score (&self);
  return self;
}

void
mw_candidate_clear (MwCandidate *self)
{
  g_clear_pointer (&self->level, mw_level_free);
}

void
mw_candidate_estimate (MwCandidate *self, GCancellable *cancellable)
{
  if (self->is_solvable && self->difficulty.length.steps == 0)
    self->difficulty.length = mw_tour_measure (self->level, MW_ESTIMATE, cancellable);
}

void
mw_candidate_settle (MwCandidate *self, GCancellable *cancellable)
{
  if (self->is_solvable && !self->is_settled && !self->difficulty.length.exact)
    self->difficulty.length = mw_tour_measure (self->level, MW_PROOF, cancellable);
  self->is_settled = TRUE;
}

void
mw_candidate_confirm (MwCandidate *self, const MwTarget *target, GCancellable *cancellable)
{
  if (target->steps.is_set)
    mw_candidate_estimate (self, cancellable);
  if (target->steps.is_set && mw_candidate_miss (self, target) == 0)
    mw_candidate_settle (self, cancellable);
}

gint64
mw_candidate_miss (const MwCandidate *self, const MwTarget *target)
{
  int steps = self->difficulty.length.steps;

  if (!self->is_solvable)
    return UNSOLVABLE;
  return (gint64) ceil (10 *
                        fabs (mw_range_miss (target->difficulty, self->difficulty.tenths / 10.0))) +
         (gint64) ceil (fabs (mw_range_miss (target->steps, steps)));
}

gint64
mw_target_search_get_cost (const MwLevel *level, const MwTarget *target)
{
  gint64 cells =
      mw_level_count_states (level) * (level->details.fixtures->count > 0 ? FIXTURES_COST : 1);
  gint64 treats = mw_grid_count (level->treats);

  if (treats > 0 && !target->steps.is_set)
    return 300 + 4 * cells;

  if (treats <= MW_EXACT_TREATS)
    return 300 + cells * (4 + treats) / 4 + (treats << treats) / 4;
  return 3 * cells + (treats <= 1000 ? treats * (treats / 2 + cells / 8) : 0);
}

void
mw_target_search_approach (MwCandidate *self, const MwLikeness *likeness, const MwTarget *target,
                           int n_tries, int n_treats, gboolean may_move_end, MwRandom *random,
                           GCancellable *cancellable)
{
  g_auto (MwStyle) style = { 0 };

  if (mw_candidate_miss (self, target) == 0)
    return;
  mw_style_init (&style, self->level, likeness);
  self->n_offences = mw_level_count_offences (self->level, &style);
  for (int i = 0; i < n_tries && mw_candidate_miss (self, target) > 0 &&
                  !g_cancellable_is_cancelled (cancellable);
       i++) {
    g_auto (MwCandidate) next = { 0 };
    gboolean moves_end = may_move_end && i % 8 == 0;

    if (!(moves_end || (n_treats > 0 && !style.is_full && likeness == NULL && i % 2 == 1)
              ? move_goal (self, moves_end, random, &next)
              : mw_candidate_propose (self, &style, random, &next)))
      continue;
    if (n_treats >= 0)
      mw_reshape_count_treats (next.level, n_treats, TRUE, random);
    next.n_faults = mw_mechanisms_count_faults (next.level);
    mw_candidate_score (&next);
    mw_candidate_confirm (&next, target, cancellable);
    if (next.n_faults <= self->n_faults &&
        mw_candidate_miss (&next, target) <= mw_candidate_miss (self, target) &&
        (n_treats < 0 || mw_grid_count (next.level->treats) == n_treats))
      mw_candidate_swap (self, &next);
  }
  self->n_offences = mw_level_count_offences (self->level, NULL);
}

int
mw_target_search_drift (MwLevel *level, const MwLikeness *likeness, int n_cells, MwRandom *random)
{
  g_auto (MwStyle) style = { 0 };
  g_auto (MwCandidate) current = { 0 };
  int n_changed = 0;

  mw_style_init (&style, level, likeness);
  current = mw_candidate_inspect (mw_level_copy (level), &style);
  for (int i = 0; i < 50 + 6 * n_cells && n_changed < n_cells; i++) {
    g_auto (MwCandidate) next = { 0 };
    g_autoptr (MwGrid) changes = NULL;

    if (!mw_candidate_propose (&current, &style, random, &next))
      continue;
    mw_candidate_swap (&current, &next);
    changes = mw_grid_new_difference (current.level->walls, level->walls);
    n_changed = mw_grid_count (changes);
  }
  mw_level_assign (level, current.level);
  return n_changed;
}
