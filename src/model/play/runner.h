/* Runs the game that is played or watched on a document's level, with its rival and best times.
 *
 * Signals:
 *   game-replaced ()  A game began, or was stopped.
 *   player-moved ()   Or anything else happened in the game.
 *   game-sought ()    A game that is watched has jumped to another tick.
 */
#pragma once

#include "model/play/game.h"
#include "model/play/playtester.h"

/* Whom the player races in real time. */
typedef enum {
  MW_RACE_RECORD,
  MW_RACE_OWN_BEST,
  MW_RACE_NOBODY
} MwRace;

#define MW_TYPE_RUNNER (mw_runner_get_type ())
G_DECLARE_FINAL_TYPE (MwRunner, mw_runner, MW, RUNNER, GObject)

MwRunner *mw_runner_new (MwDocument *document, MwPlaytester *playtester);

/* NULL if none is running. */
const MwGame *mw_runner_get_game (MwRunner *self);
/* For mw_session_play(). The level must have a start. */
void mw_runner_play (MwRunner *self, const MwGameOptions *project_game, gboolean is_stepwise);
void mw_runner_stop (MwRunner *self);
/* Both are FALSE if the playtester has none. */
gboolean mw_runner_watch_lost_game (MwRunner *self);
gboolean mw_runner_watch_record (MwRunner *self);
/* For a game that is watched. */
void mw_runner_seek_game (MwRunner *self, int tick, gboolean is_paused);
void mw_runner_seek_death (MwRunner *self);
void mw_runner_set_pace (MwRunner *self, double pace);
/* For this game and later ones. */
void mw_runner_set_race (MwRunner *self, MwRace race);
void mw_runner_move_player (MwRunner *self, MwDirection direction);
/* Call for each frame, with its monotonic time. */
void mw_runner_advance_game (MwRunner *self, gint64 now);
void mw_runner_pause_game (MwRunner *self, gboolean is_paused);
/* In milliseconds, from before this game; or -1. */
gint64 mw_runner_get_best_time (MwRunner *self);
gint64 mw_runner_get_best_stepwise_time (MwRunner *self);
