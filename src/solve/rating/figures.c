#include "solve/rating/figures.h"

#include "core/movement.h"

MwFigures
mw_figures_of (const MwLevel *level, const MwGameOptions *project, GCancellable *cancellable)
{
  MwFigures self = { .tenths = -1 };
  MwDifficulty difficulty;

  self.verdict = mw_verdict_compute (level, &self.length, cancellable);
  self.status = mw_verdict_get_status (&self.verdict);
  if (self.status != MW_SOLVABLE || self.verdict.treats > 0)
    self.length = -1;
  if (self.status == MW_SOLVABLE && mw_level_count_states (level) <= MW_RATED_STATES &&
      mw_difficulty_of (level, MW_PROOF, &difficulty, cancellable)) {
    mw_difficulty_ask_bots (&difficulty, level, project, cancellable);
    self.rated_by = difficulty.rated_by;
    self.length = difficulty.length.steps;
    self.tenths = difficulty.tenths;
    self.difficulty = difficulty;
  }
  return self;
}
