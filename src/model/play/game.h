/* One game on a copy of a level: step by step, or in real time against its ghosts. */
#pragma once

#include "model/play/rival.h"
#include "solve/tours/tour.h"

typedef struct {
  /* Loses its treats and pellets as they are eaten. */
  MwLevel *level;
  MwCell player;
  MwKeys keys;
  MwDirection facing;
  /* What the player has been near enough to see. */
  MwGrid *seen;
  /* Only its `exits` are filled in. */
  MwTour trail;
  int steps;
  int treats;
  int treats_left;
  gboolean is_won;
  gboolean is_lost;
  /* Monotonic times of the first step and the last. */
  gint64 began;
  gint64 last_moved;

  /* The rest is for real time, and NULL or 0 without it. */
  MwArena *arena;
  MwChase *chase;
  MwGameOptions options;
  /* For a game that is only watched: its keys, its seed, whether it is the record, and how many
   * times as fast as in play it runs. */
  GBytes *recorded;
  guint64 seed;
  gboolean is_record;
  double pace;
  /* For one that is played: the MwDirection of each tick so far. */
  GByteArray *keys_pressed;
  /* What mw_rival_new() gives, or NULL; and the ticks that the player was last behind it. */
  GArray *rival;
  int gap;
  /* Each life waits for a key. */
  gboolean is_waiting;
  gboolean is_paused;
  MwDirection pressed;
  /* In microseconds: a tick, the time since the last one, and the time at which that was so. */
  gint64 tick_length;
  gint64 since_tick;
  gint64 now;
} MwGame;

#define MW_GAME_SIGHT 4

/* The level must have a start. */
MwGame *mw_game_new (const MwLevel *level);
/* It must fit an arena too. With a @recording, the game plays itself. */
MwGame *mw_game_new_real_time (const MwLevel *level, const MwGameOptions *options,
                               const MwRecording *recording);
void mw_game_free (MwGame *self);

/* Whether the player moved, which in real time only a tick does. In a plain level, only cells
 * within MW_GAME_SIGHT + 1 of the player change. */
gboolean mw_game_move (MwGame *self, MwDirection direction, gint64 now);
/* Runs one tick, if one is due at that monotonic time. */
gboolean mw_game_advance (MwGame *self, gint64 now);
/* Puts a game that is watched at that tick. @level is the one that it was made from. */
void mw_game_seek (MwGame *self, const MwLevel *level, int tick_number);
/* For such a game: the tick of the first death after that tick, or -1. */
int mw_game_find_death (const MwGame *self, int tick_number);
/* @keys were pressed in a game with the usual seed, and may be NULL for no race. */
void mw_game_set_rival (MwGame *self, GBytes *keys);

static inline gboolean
mw_game_has_cost_a_life (const MwGame *self)
{
  return self->chase != NULL && self->chase->lives_left < self->chase->lives;
}

/* How much of the last tick has been shown, from 0 to 1. */
double mw_game_get_tick_fraction (const MwGame *self);

static inline gboolean
mw_game_is_over (const MwGame *self)
{
  return self->is_won || self->is_lost;
}

/* The clock runs from the first step until the game is won. In real time, it counts ticks. */
gint64 mw_game_get_milliseconds (const MwGame *self, gint64 now);
/* Such as "1:02.5". */
char *mw_game_format_time (gint64 milliseconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwGame, mw_game_free)
