/* Whether some walk, before it has finished the level, leaves the player unable to finish it. */
#pragma once

#include <gio/gio.h>

#include "solve/judging/work.h"
#include "solve/search/route.h"

typedef struct {
  /* MW_UNKNOWN if the work ran out. */
  MwOutcome exists;
  /* If it does, such a walk: its MwPlaces from the start to the point of no return, and its route.
   */
  GArray *walk;
  MwRoute *route;
} MwSoftlock;

/* For a solvable level. */
MwSoftlock *mw_softlock_find (const MwLevel *level, gint64 work, GCancellable *cancellable);
void mw_softlock_free (MwSoftlock *self);
/* MW_NO_CELL unless it exists. */
MwCell mw_softlock_get_point_of_no_return (const MwSoftlock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSoftlock, mw_softlock_free)
