/* The walk from the start over every treat, finishing on the end if there is one. */
#pragma once

#include "solve/verdict.h"

/* Up to this many treats, the tour is proven shortest. */
#define MW_EXACT_TREATS 16

typedef struct {
  MwLength length;
  /* No walk is shorter. */
  int lower_bound;
  /* Steps onto a cell that the walk has been on before. */
  int retraced;
  /* For each cell, row by row, a bit for each MwDirection in which the walk leaves it. */
  guint8 *exits;
} MwTour;

/* The level must be solvable and have treats. The result is the same for all mirror images and
 * turns of a level, and means nothing if the work was cancelled. */
MwTour *mw_tour_new (const MwLevel *level, GCancellable *cancellable);
void mw_tour_free (MwTour *self);

/* The length of any solvable level. */
MwLength mw_tour_measure (const MwLevel *level, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTour, mw_tour_free)
