/* The ghosts as a player has them in mind: where they were a moment ago, and only the nearest few.
 */
#pragma once

#include "solve/chase/danger.h"

typedef struct {
  /* In ticks. */
  int delay;
  int most_minded;
  /* The ghosts in each of the last `delay` + 1 ticks, as a ring. */
  MwGhost *memory;
  int n_remembered;
  /* Room for those that are minded, and their distances. */
  const MwGhost **minded;
  int *distances;
} MwSight;

MwSight mw_sight_new (const MwChase *chase, double reaction_seconds, int most_minded);
void mw_sight_clear (MwSight *self);

/* Call it before each move, and set `n_remembered` to 0 when a life begins. */
void mw_sight_look (MwSight *self, const MwChase *chase);
/* Works out the @danger from the ghosts that are minded. FALSE if none is near enough to matter. */
gboolean mw_sight_survey (MwSight *self, const MwChase *chase, MwDanger *danger);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwSight, mw_sight_clear)
