/* Many games by bots, on all cores. The result is the same for any number of them. */
#pragma once

#include "core/progress.h"
#include "solve/chase/arena.h"
#include "solve/chase/game-options.h"

#define MW_USUAL_GAMES 1000
#define MW_USUAL_SEED 1
#define MW_MAX_GAMES 1000000

typedef struct {
  MwCell cell;
  int count;
} MwDeaths;

/* With a level and its options, all that it takes to play a game again. */
typedef struct {
  guint64 seed;
  /* The MwDirection that was pressed in each tick. */
  GBytes *keys;
} MwRecording;

typedef struct {
  MwGameOptions options;
  int n_games;
  int n_cleared;
  /* Of the lost games, those that could not end. */
  int n_cut_off;
  /* Of the cleared games, or -1. */
  int median_steps;
  /* Of MwDeaths, the most first. */
  GArray *deaths;
  /* Row by row, from 0 to 255: the deaths within three steps. */
  guint8 *heat;
  /* Where that is highest, if anyone died. */
  MwCell deadliest;
  /* A game that was lost where most are. Its keys are NULL if none was lost. */
  MwRecording typical_loss;
} MwPlaytest;

/* Whether it has ghosts, and is small enough to be tested after every edit. */
static inline gboolean
mw_playtest_is_quick (const MwLevel *level)
{
  return level->rows * level->cols <= 128 * 128 && mw_level_has_ghosts (level);
}

/* The level must fit an arena, and have its start on floor. @progress may be NULL; if it is
 * cancelled, so is the result. */
MwPlaytest *mw_playtest_run (const MwLevel *level, const MwGameOptions *options, int n_games,
                             guint64 seed, MwProgress *progress);
void mw_playtest_free (MwPlaytest *self);

/* Both in percent. The margin is half the width of Wilson's 95% interval. */
double mw_playtest_get_rate (const MwPlaytest *self);
double mw_playtest_get_margin (const MwPlaytest *self);

/* "Bots clear it 47% of the time (±3)" */
char *mw_playtest_describe (const MwPlaytest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPlaytest, mw_playtest_free)
