#pragma once

#include "solve/judging/softlock.h"

/* What a player who has taken the walk of a softlock has lost, as in "the red key is left behind".
 * Sets its cells in @lost. */
char *mw_softlock_describe_loss (const MwSoftlock *self, const MwLevel *level, MwGrid *lost,
                                 GCancellable *cancellable);
