#include "solve/tours/walk-plan.h"

static inline MwCell
add_uses (MwWalkPlan *self, MwCell from, MwDirection direction, int change)
{
  MwCell to = mw_network_step (self->network, from, direction);

  self->uses[mw_network_index (self->network, from)] += change * (1 << 2 * direction);
  self->uses[mw_network_index (self->network, to)] +=
      change * (1 << 2 * mw_direction_opposite (direction));
  self->steps += change;
  return to;
}

MwWalkPlan *
mw_walk_plan_new (const MwNetwork *network)
{
  MwWalkPlan self = {
    network, g_memdup2 (network->uses, (gsize) network->level->rows * network->level->cols),
    network->branch_steps
  };

  return g_memdup2 (&self, sizeof self);
}

void
mw_walk_plan_free (MwWalkPlan *self)
{
  g_free (self->uses);
  g_free (self);
}

MwCell
mw_walk_plan_cross (MwWalkPlan *self, MwCell from, MwDirection direction)
{
  return add_uses (self, from, direction,
                   self->uses[mw_network_index (self->network, from)] & 2 << 2 * direction ? -1
                                                                                           : 1);
}

void
mw_walk_plan_finish (MwWalkPlan *self, MwCell last)
{
  while (mw_network_get_tail (self->network, last) > 0)
    last = mw_walk_plan_cross (self, last, mw_network_get_tail_direction (self->network, last));
}

/* Hierholzer's method: walk until stuck, and then back up, which gives the last steps first. The
 * trail grows from the front of the array, and the result from its back. */
guint8 *
mw_walk_plan_unroll (MwWalkPlan *self)
{
  int n_open = self->steps;
  guint8 *moves = g_malloc0 (n_open + 1);
  MwCell cell = self->network->level->details.start;

  for (int depth = 0;;) {
    guint uses = self->uses[mw_network_index (self->network, cell)];

    if (uses != 0) {
      moves[depth] = __builtin_ctz (uses) / 2;
      cell = add_uses (self, cell, moves[depth++], -1);
    } else if (depth > 0) {
      moves[--n_open] = moves[--depth];
      cell = mw_network_step (self->network, cell, mw_direction_opposite (moves[n_open]));
    } else {
      return moves;
    }
  }
}
