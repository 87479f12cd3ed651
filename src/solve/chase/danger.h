/* What a player can see coming: how soon a ghost could be on each spot nearby, if it took any way
 * but back. */
#pragma once

#include "solve/chase/chase.h"

/* In ticks. */
#define MW_HORIZON 7

typedef struct {
  /* For each spot: `now` plus the ticks between the ghost and the horizon, or less than `now`. */
  gint64 *threats;
  gint64 now;
  guint *marks;
  guint mark;
  int *queue;
} MwDanger;

MwDanger mw_danger_new (const MwArena *arena);
void mw_danger_clear (MwDanger *self);

/* Begins the next tick's picture, without any ghost. */
void mw_danger_forget (MwDanger *self);
/* The ghost does no harm for the first @harmless ticks. */
void mw_danger_add_ghost (MwDanger *self, const MwChase *chase, const MwGhost *ghost, int harmless);

/* In how many ticks a ghost could be on the spot; more than the horizon if none could. */
static inline int
mw_danger_get_arrival (const MwDanger *self, int spot)
{
  return (int) MIN (self->now + MW_HORIZON - self->threats[spot], MW_HORIZON + 1);
}

/* Whether a ghost could be on the spot after that many ticks. */
static inline gboolean
mw_danger_threatens (const MwDanger *self, int spot, int ticks)
{
  return self->threats[spot] >= self->now + MW_HORIZON - MIN (ticks, MW_HORIZON);
}

/* For how many ticks, up to the horizon, the player can stay @margin ticks clear of the ghosts
 * after stepping onto @first. A pellet that is reached in time is as good as a way out. */
int mw_danger_measure_escape (MwDanger *self, const MwChase *chase, int first, int margin);
