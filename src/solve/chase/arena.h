/* What play adds to the graph of steps: the ghosts' homes and pen, tunnels, and what can be eaten.
 * A spot is a node of the flat graph. Bots take millions of steps, so each is looked up once.
 * An arena never changes, and any number of games can share it. */

#pragma once

#include "solve/search/graph.h"

/* At about sixty bytes for each. */
#define MW_MAX_ARENA_CELLS (2049 * 2049)
#define MW_NO_SPOT MW_BLOCKED

enum {
  MW_SPOT_TREAT = 1 << 0,
  MW_SPOT_PELLET = 1 << 1,
  /* Around the ghosts' homes: closed to the player, or open floor. */
  MW_SPOT_PEN = 1 << 2,
  MW_SPOT_TUNNEL = 1 << 3,
};

typedef struct {
  /* By MwMover and MwDirection, with all doors open to the player. */
  int next[2][MW_N_DIRECTIONS];
  MwCell cell;
  /* A ghost's steps to the nearest home, and out of the pen; or -1. */
  int to_home;
  int to_outside;
  MwKeys needs;
  MwKeys gives;
} MwSpot;

typedef struct {
  MwLevel *level;
  /* All, and those that can be stood on. */
  int n_spots;
  int n_open;
  MwSpot *spots;
  guint8 *flags;
  int start;
  int end;
  int n_treats;
  /* In the order of their pins. */
  int n_homes;
  int *homes;
} MwArena;

static inline gboolean
mw_arena_can_hold (const MwLevel *level)
{
  return level->rows * level->cols <= MW_MAX_ARENA_CELLS;
}

/* The level must fit, and have its start on floor. */
MwArena *mw_arena_new (const MwLevel *level);
void mw_arena_free (MwArena *self);

static inline int
mw_arena_step_player (const MwArena *self, int from, MwDirection direction, MwKeys keys)
{
  int to = self->spots[from].next[MW_PLAYER][direction];

  return to != MW_NO_SPOT && (self->spots[to].needs & ~keys) == 0 ? to : MW_NO_SPOT;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwArena, mw_arena_free)
