/* Which walls to remove from a level that is not plain. None of @forbidden is among them. NULL if
 * it cannot be done, is beyond the limit on work, or is cancelled. */
#pragma once

#include <gio/gio.h>

#include "core/level.h"

/* So that some walk reaches each of the @goals. */
MwGrid *mw_rule_repair_connect (const MwLevel *level, const MwGrid *goals, const MwGrid *forbidden,
                                GCancellable *cancellable);
/* So that one walk finishes the level, whose end and treats are the @goals. */
MwGrid *mw_rule_repair_solve (const MwLevel *level, const MwGrid *goals, const MwGrid *forbidden,
                              GCancellable *cancellable);
