/* One walk through a copy of a level. */
#pragma once

#include "core/level.h"

typedef struct {
  /* Loses its treats and pellets as they are eaten. */
  MwLevel *level;
  MwCell player;
  MwKeys keys;
  MwDirection facing;
  /* What the player has been near enough to see. */
  MwGrid *seen;
  int steps;
  int treats;
  int treats_left;
  gboolean is_won;
  /* Monotonic times of the first step and the last. */
  gint64 began;
  gint64 last_moved;
} MwGame;

#define MW_GAME_SIGHT 4

/* The level must have a start. */
MwGame *mw_game_new (const MwLevel *level);
void mw_game_free (MwGame *self);

/* Whether the player moved. In a plain level, only cells within MW_GAME_SIGHT + 1 of the player
 * change. */
gboolean mw_game_move (MwGame *self, MwDirection direction, gint64 now);

/* The clock runs from the first step until the game is won. */
gint64 mw_game_get_milliseconds (const MwGame *self, gint64 now);

/* Such as "1:02.5". */
char *mw_game_format_time (gint64 milliseconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwGame, mw_game_free)
