/* A series of games on one level, by each kind of bot in turn and on all cores. Game number N is
 * the same however many cores there are, and in however many portions the series is played. */
#pragma once

#include "core/progress.h"
#include "solve/chase/bot.h"

#define MW_USUAL_GAMES 1000
#define MW_USUAL_SEED 1
#define MW_MAX_GAMES 1000000

/* Bots rate a level of up to so many cells, if the usual games take no more work than this, as
 * MwChase counts it. That is about twenty times what an arcade board takes. */
#define MW_BOT_RATED_CELLS (128 * 128)
#define MW_BOT_RATING_WORK ((gint64) 100000000)

typedef struct {
  int number;
  MwChaseState state;
  int steps;
  int ticks;
  int n_deaths;
  int last_spot;
} MwGameOutcome;

typedef struct {
  MwArena *arena;
  MwGameOptions options;
  guint64 seed;
  /* The spots along par, or NULL if the level has none or is large. */
  GArray *par;
  /* Of MwGameOutcome, by number; zeros for a game that was not played. */
  GArray *outcomes;
  int n_cleared;
  /* For each spot. */
  int *deaths;
  gint64 work;
} MwBotGames;

static inline gboolean
mw_bots_may_rate (const MwLevel *level)
{
  return level->rows * level->cols <= MW_BOT_RATED_CELLS && mw_level_has_ghosts (level);
}

/* The level must fit an arena, and have its start on floor. */
MwBotGames *mw_bot_games_new (const MwLevel *level, const MwGameOptions *options, guint64 seed);
void mw_bot_games_free (MwBotGames *self);

/* Plays the games from number @first up to @n_games. FALSE if it is cancelled, or if they take more
 * than @most_work. @progress may be NULL. */
gboolean mw_bot_games_play (MwBotGames *self, int first, int n_games, gint64 most_work,
                            MwProgress *progress);

/* Plays one of them again, for the MwDirection of each tick. Sets the seed of its MwChase. */
GBytes *mw_bot_games_record (const MwBotGames *self, int number, guint64 *seed);

/* In percent: half the width of Wilson's 95% interval for the share that is cleared. */
double mw_margin_of_share (int n_cleared, int n_games);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwBotGames, mw_bot_games_free)
