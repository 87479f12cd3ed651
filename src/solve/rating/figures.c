#include "solve/rating/figures.h"

#include "core/movement.h"

MwFigures
mw_figures_of (const MwLevel *level, GCancellable *cancellable)
{
  MwFigures self = { .tenths = -1 };
  MwDifficulty difficulty;

  self.verdict = mw_verdict_compute (level, &self.length, cancellable);
  self.status = mw_verdict_get_status (&self.verdict);
  if (self.status != MW_SOLVABLE || self.verdict.treats > 0)
    self.length = -1;
  if (self.status == MW_SOLVABLE && mw_level_count_states (level) <= MW_RATED_STATES &&
      mw_difficulty_of (level, MW_PROOF, &difficulty, cancellable)) {
    self.length = difficulty.length.steps;
    self.tenths = difficulty.tenths;
  }
  return self;
}
