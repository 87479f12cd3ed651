/* What many games by bots come to: how often they win, how fast, and where they die. */
#pragma once

#include "solve/chase/bot-games.h"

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
  double median_seconds;
  /* Of int: the ticks of the games that were cleared without a death. */
  GArray *flawless_ticks;
  /* In percent, by mw_bot_kinds; -1 for a kind that did not play. */
  double rates_by_kind[MW_N_BOT_KINDS];
  /* Of MwDeaths, the most first. */
  GArray *deaths;
  /* Row by row, from 0 to 255: the deaths within three steps. */
  guint8 *heat;
  /* The deaths that 255 stands for, and where that is, if anyone died. */
  int most_deaths;
  MwCell deadliest;
  /* A game that was lost where most are. Its keys are NULL if none was lost. */
  MwRecording typical_loss;
} MwPlaytest;

/* The level must fit an arena, and have its start on floor. @progress may be NULL; if it is
 * cancelled, so is the result. */
MwPlaytest *mw_playtest_run (const MwLevel *level, const MwGameOptions *options, int n_games,
                             guint64 seed, MwProgress *progress);
/* The usual games, for a level that mw_bots_may_rate(). NULL also if they take too much work. */
MwPlaytest *mw_playtest_run_for_rating (const MwLevel *level, const MwGameOptions *options,
                                        GCancellable *cancellable);
void mw_playtest_free (MwPlaytest *self);

/* Both in percent. The margin is half the width of Wilson's 95% interval. */
double mw_playtest_get_rate (const MwPlaytest *self);
double mw_playtest_get_margin (const MwPlaytest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPlaytest, mw_playtest_free)
