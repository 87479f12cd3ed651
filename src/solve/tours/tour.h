/* The walk from the start over every treat, finishing on the end if there is one. */
#pragma once

#include <gio/gio.h>

#include "core/movement.h"
#include "solve/judging/verdict.h"

/* Either is bounded by a count of work, never by the clock. An estimate of an arcade board fits in
 * a frame, and is often proven too. */
typedef enum {
  MW_ESTIMATE,
  MW_PROOF,
  /* For a score alone, which needs no tour. */
  MW_NO_TOUR
} MwEffort;

typedef struct {
  MwLength length;
  /* No walk is shorter. */
  int lower_bound;
  /* The MwDirection of each step. */
  guint8 *moves;
  /* For each cell, row by row, a bit for each MwDirection in which the walk leaves it. */
  guint8 *exits;
} MwTour;

/* The level must be solvable and have treats. The result means nothing if the work was cancelled.
 */
MwTour *mw_tour_new (const MwLevel *level, MwEffort effort, GCancellable *cancellable);
void mw_tour_free (MwTour *self);

/* The length of any solvable level. */
MwLength mw_tour_measure (const MwLevel *level, MwEffort effort, GCancellable *cancellable);

/* Whether MW_PROOF could improve on an estimate. */
static inline gboolean
mw_tour_may_improve (const MwLevel *level, MwLength estimate)
{
  return !estimate.exact && !mw_level_has_floor_fixtures (level);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTour, mw_tour_free)
