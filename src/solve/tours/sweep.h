/* Finds and proves the shortest tour by deciding one corridor after another.
 *
 * All that the undecided corridors need to know of the others is, for each open junction, its
 * parity and which piece of walk it belongs to. Of the choices that agree in this, only the
 * shortest is kept, and only while its steps and the parities' bound on the rest could beat the
 * best walk known. If there are still too many, the least promising are dropped. The result is then
 * an estimate, and the best that any of those could have become is a lower bound. */
#pragma once

#include "solve/tours/corridors.h"

typedef struct MwSweep MwSweep;

/* NULL if the core is so wide that its table of bounds would have more than @most_bounds entries.
 */
MwSweep *mw_sweep_new (const MwNetwork *network, int n_orders, gint64 most_bounds);
void mw_sweep_free (MwSweep *self);

/* Keeps about @n_states in all. Replaces @best, which may point to NULL, if it finds a shorter
 * walk, and raises @lower_bound if it can. */
void mw_sweep_run (MwSweep *self, int n_states, MwWalkPlan **best, int *lower_bound,
                   GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSweep, mw_sweep_free)
