/* The floor that a tour is planned on, in a level where every step can be taken back.
 *
 * A dead-end branch leaves no choice: it is walked in and out as far as its treats lie. Branches
 * are therefore cut off, which leaves the core: the loops, and the ways between them, the start and
 * the end. Of a perfect maze, that is one corridor. */
#pragma once

#include <gio/gio.h>

#include "core/movement.h"

typedef struct {
  const MwLevel *level;
  /* The cells of the core, and those of them that have a treat or a branch with one. */
  MwGrid *core;
  MwGrid *needed;
  int n_needed;
  /* For each cell, a bit for each MwDirection that stays in the core. Above those is the direction
   * of its longest tail. */
  guint8 *ways;
  /* The steps saved by finishing in a cell's deepest branch instead of coming back out of it. NULL
   * if the level has an end. */
  int *tails;
  int longest_tail;
  /* As in an MwWalkPlan, for the branches alone. */
  guint8 *uses;
  int branch_steps;
} MwNetwork;

/* Borrows a solvable @level with treats. */
MwNetwork *mw_network_new (const MwLevel *level, GCancellable *cancellable);
void mw_network_free (MwNetwork *self);

static inline int
mw_network_index (const MwNetwork *self, MwCell cell)
{
  return cell.row * self->level->cols + cell.col;
}

static inline guint
mw_network_get_ways (const MwNetwork *self, MwCell cell)
{
  return self->ways[mw_network_index (self, cell)] & 0xf;
}

static inline int
mw_network_get_tail (const MwNetwork *self, MwCell cell)
{
  return self->tails != NULL ? self->tails[mw_network_index (self, cell)] : 0;
}

static inline MwDirection
mw_network_get_tail_direction (const MwNetwork *self, MwCell cell)
{
  return self->ways[mw_network_index (self, cell)] >> 4;
}

/* For a step that is known to be possible. */
static inline MwCell
mw_network_step (const MwNetwork *self, MwCell cell, MwDirection direction)
{
  MwCell next = mw_cell_step (cell, direction);

  return G_LIKELY (mw_level_contains (self->level, next))
             ? next
             : mw_level_get_neighbour (self->level, cell, direction);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwNetwork, mw_network_free)
