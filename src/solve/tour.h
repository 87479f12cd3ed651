/* The walk from the start over every treat, finishing on the end if there is one. */
#pragma once

#include "solve/judging/verdict.h"

/* Up to this many treats, the tour is proven shortest, unless there are many sets of keys too. */
#define MW_EXACT_TREATS 16

/* A table of distances costs one search for each treat, so beyond these the walk is only greedy. */
#define MW_MAX_TABLE_TREATS 1000
#define MW_MAX_TABLE_VISITS ((gint64) 100 * 1000 * 1000)

typedef struct {
  MwLength length;
  /* No walk is shorter. */
  int lower_bound;
  /* Steps onto a cell that the walk has been on before. */
  int retraced;
  /* For each cell, row by row, a bit for each MwDirection in which the walk leaves it. */
  guint8 *exits;
} MwTour;

/* The level must be solvable and have treats. Without fixtures on the floor, the result is the same
 * for all mirror images and turns of a level. It means nothing if the work was cancelled. */
MwTour *mw_tour_new (const MwLevel *level, GCancellable *cancellable);
void mw_tour_free (MwTour *self);

/* The length of any solvable level. */
MwLength mw_tour_measure (const MwLevel *level, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTour, mw_tour_free)
