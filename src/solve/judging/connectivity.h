/* Keeps the verdict exact from edit to edit, at a cost that barely depends on the level's size. */
#pragma once

#include "solve/judging/stages.h"
#include "solve/judging/verdict.h"

typedef struct MwConnectivity MwConnectivity;

MwConnectivity *mw_connectivity_new (void);
void mw_connectivity_free (MwConnectivity *self);

/* Catches up with @level. Returns FALSE and does nothing if that means redoing more than
 * @max_blocks blocks; and, unless that is G_MAXINT, if the fixtures need more than quick work.
 * After being cancelled it also returns FALSE, and must start over. */
gboolean mw_connectivity_update (MwConnectivity *self, const MwLevel *level, int max_blocks,
                                 GCancellable *cancellable);

/* For the level of the last successful update. */
MwVerdict mw_connectivity_get_verdict (const MwConnectivity *self);

/* From cold. The verdict is undecided if it is cancelled. The stages are NULL if they are beyond
 * the limit on work. */
MwVerdict mw_connectivity_judge (const MwLevel *level, GCancellable *cancellable);
MwStages *mw_connectivity_find_stages (const MwLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwConnectivity, mw_connectivity_free)
