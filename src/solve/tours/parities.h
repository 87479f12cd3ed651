/* A walk touches every junction an even number of times, but for its first and last. This is that
 * condition alone, without the one that the walk hangs together, and so gives lower bounds. */
#pragma once

#include "solve/tours/sweep-order.h"

/* Bit 0 is whether the place where the walk finishes is settled. Above it is a bit for each slot,
 * which is set while that junction has been touched an odd number of times. */
typedef guint16 MwParities;
#define MW_FINISHED 1
/* In place of a number of steps. It is more than any tour has, and three of them can be added. */
#define MW_IMPOSSIBLE (G_MAXINT / 3)

/* What a passage does to them. */
MwParities mw_parities_of_passage (const MwSweepStep *step, const MwCorridor *corridor,
                                   const MwPassage *passage);

/* Closes one end of a step. If its parity is wrong, the walk must finish there. Returns the steps
 * that this adds. */
static inline int
mw_parities_close (MwParities *self, int slot, const MwJunction *junction)
{
  gboolean is_wrong = (*self >> (slot + 1) & 1) != junction->is_odd;
  gboolean was_finished = *self & MW_FINISHED;

  *self = (*self & ~(2U << slot)) | is_wrong;
  return !is_wrong ? 0 : was_finished ? MW_IMPOSSIBLE : -junction->tail;
}

/* For the state before each step and after the last, a row of 2 << @width entries: the fewest steps
 * that the other corridors need. */
int *mw_parities_bound_rest (const MwCorridors *graph, const MwSweepStep *steps, int width);
