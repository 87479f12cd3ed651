/* A tour without its order: how often it crosses each side of each cell. No shortest walk crosses
 * one more than twice. */
#pragma once

#include "solve/tours/network.h"

typedef struct {
  const MwNetwork *network;
  /* For each cell, two bits for each MwDirection. */
  guint8 *uses;
  int steps;
} MwWalkPlan;

/* It begins with the network's branches. */
MwWalkPlan *mw_walk_plan_new (const MwNetwork *network);
void mw_walk_plan_free (MwWalkPlan *self);

/* A third crossing cancels against the second. Returns the cell beyond. */
MwCell mw_walk_plan_cross (MwWalkPlan *self, MwCell from, MwDirection direction);
/* Of a walk that has no end and whose part in the core stops at @last: leaves out the way back
 * from the tail there. */
void mw_walk_plan_finish (MwWalkPlan *self, MwCell last);
/* The MwDirection of each step. The plan is used up. */
guint8 *mw_walk_plan_unroll (MwWalkPlan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwWalkPlan, mw_walk_plan_free)
