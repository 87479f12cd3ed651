/* The one difficulty of a level with ghosts: how many of a hundred bots lose. It is a sample, so
 * whatever compares it allows for its margin. */
#pragma once

#include "core/range.h"
#include "solve/chase/game-options.h"
#include "solve/rating/difficulty.h"

/* Whether it looks like a board of a game that places its ghosts in code. */
gboolean mw_level_lacks_ghosts (const MwLevel *level);

/* Completes the @difficulty of a solvable level's shape. The @project's options may be NULL. */
void mw_difficulty_ask_bots (MwDifficulty *difficulty, const MwLevel *level,
                             const MwGameOptions *project, GCancellable *cancellable);
/* The same from games that have been played; none, if bots did not or could not play. */
void mw_difficulty_take_games (MwDifficulty *difficulty, const MwLevel *level, int n_cleared,
                               int n_games);

/* As mw_range_miss(), but 0 as long as the margin reaches the @range. */
double mw_difficulty_miss (const MwDifficulty *self, MwRange range);
/* Whether it is lower than the @other by more than chance explains. */
gboolean mw_difficulty_is_below (const MwDifficulty *self, const MwDifficulty *other);

/* "bots" or "shape", marked for translation and used as they are in JSON. */
const char *mw_rated_by_get_name (MwRatedBy rated_by);
/* The bots of a hundred that lose. Neither 0 nor 100 is reached by rounding. */
int mw_difficulty_count_losers (const MwDifficulty *self);
/* The margin in whole points, and at least 1. */
int mw_difficulty_round_margin (const MwDifficulty *self);
/* "55 of 100 bots lose (±3)", or "32.1 easy" */
char *mw_difficulty_describe (const MwDifficulty *self);
