/* One game against the ghosts, in whole ticks. The same seed and the same keys give the same game.
 *
 * In a tick the player takes one step, and then the ghosts move. Meetings are looked for after each
 * step, so nobody can swap cells unharmed. */
#pragma once

#include <math.h>

#include "core/random.h"
#include "solve/chase/arena.h"
#include "solve/chase/game-options.h"

/* In place of an MwDirection. */
#define MW_NO_DIRECTION MW_N_DIRECTIONS
/* A ghost's progress and speed are in these parts of a step. */
#define MW_WHOLE_STEP 100
/* Enough for a view to draw a ghost at any moment of the last tick. */
#define MW_TRAIL_LENGTH 4

typedef enum {
  MW_GHOST_DANGEROUS,
  MW_GHOST_FRIGHTENED,
  MW_GHOST_EATEN
} MwGhostState;

typedef struct {
  /* Where it is, and where it was before; and the direction in which it came to each. */
  int trail[MW_TRAIL_LENGTH];
  guint8 facings[MW_TRAIL_LENGTH];
  int progress;
  /* What the last tick added to that. */
  int speed;
  MwGhostState state;
  /* Ticks until it sets off from its home. */
  int waiting;
  gboolean must_turn_back;
} MwGhost;

typedef enum {
  MW_CHASE_RUNNING,
  MW_CHASE_WON,
  MW_CHASE_LOST
} MwChaseState;

typedef struct {
  const MwArena *arena;
  MwGhostStyle style;
  int ghost_speed;
  int n_ghosts;
  int lives;
  double ticks_per_second;
  /* The rules' durations, at that speed. */
  int fright_ticks;
  int waiting_ticks;
  int scatter_ticks;
  int round_ticks;
  /* The spots that it and its player have looked at, over all games. It bounds a playtest. */
  gint64 work;

  MwRandom random;
  MwChaseState state;
  int ticks;
  int steps;
  int lives_left;
  int treats_left;
  /* The arena's, less what has been eaten. */
  guint8 *flags;
  MwKeys keys;

  int player;
  /* The same, if the player stood still in the last tick. */
  int player_before;
  MwDirection facing;
  /* The turn that is taken at the next opening. */
  MwDirection wanted;
  /* Whether the last tick cost a life. The next only puts everyone back. */
  gboolean is_caught;

  MwGhost *ghosts;
  int fright_left;
  /* Since this life began, without those of fright. */
  int phase_ticks;

  /* Room for a hunting ghost's search. */
  guint *marks;
  guint mark;
  int *queue;
} MwChase;

/* Borrows the @arena. */
MwChase *mw_chase_new (const MwArena *arena, const MwGameOptions *options, guint64 seed);
void mw_chase_free (MwChase *self);
void mw_chase_restart (MwChase *self, guint64 seed);

/* @pressed may be MW_NO_DIRECTION. */
void mw_chase_tick (MwChase *self, MwDirection pressed);
gboolean mw_chase_is_scattering (const MwChase *self);
/* A bit for each MwDirection in which the player can step. */
guint mw_chase_list_ways (const MwChase *self);

/* Between an MwDirection for each tick and one of "UDLR" for each, or "." where no key is pressed.
 * A text is read up to any other letter. */
char *mw_keys_to_text (GBytes *keys);
GBytes *mw_keys_from_text (const char *text);

static inline int
mw_chase_count_ticks (const MwChase *self, double seconds)
{
  return (int) lround (seconds * self->ticks_per_second);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwChase, mw_chase_free)
