/* Make Harder, Make Easier and Tune: a few changed walls that move a level's difficulty. */
#pragma once

#include <gio/gio.h>

#include "core/range.h"
#include "solve/chase/game-options.h"
#include "solve/layout/terrain.h"

/* Both give the changed level, or NULL if no change was found that brings it nearer. The @project's
 * game options may be NULL, and so may what the game's file shows of its @art. */

/* By one step, which is about as large each time. */
MwLevel *mw_nudge_level (const MwLevel *level, const MwArtUse *art, gboolean harder,
                         const MwGameOptions *project, guint64 seed, GCancellable *cancellable);
/* Into the @range, or as near as it gets; @has_arrived tells which. */
MwLevel *mw_tune_level (const MwLevel *level, const MwArtUse *art, MwRange range,
                        const MwGameOptions *project, guint64 seed, gboolean *has_arrived,
                        GCancellable *cancellable);
