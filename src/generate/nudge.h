/* Make Harder and Make Easier. */
#pragma once

#include <gio/gio.h>

#include "solve/chase/game-options.h"

/* The level with a few walls changed, or NULL if none were found that raise or lower its score. If
 * it has ghosts, bots that play by the @options must agree, unless those are NULL. */
MwLevel *mw_nudge_level (const MwLevel *level, gboolean harder, const MwGameOptions *options,
                         guint64 seed, GCancellable *cancellable);
