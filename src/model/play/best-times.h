/* The best time of each level, remembered by its cells. A game against ghosts has @options, and a
 * time of its own for those and the places of ghosts and pellets. A walk has NULL. */
#pragma once

#include "core/level.h"
#include "solve/chase/game-options.h"

/* Records a finishing time if it is the best for exactly these cells, with the @keys of a game
 * against ghosts. Returns the best before it, or -1. */
gint64 mw_best_times_record (const MwLevel *level, const MwGameOptions *options,
                             gint64 milliseconds, const GByteArray *keys);
gint64 mw_best_times_get (const MwLevel *level, const MwGameOptions *options);
/* The keys of that time. NULL if there is none, or it was stored without them. */
GBytes *mw_best_times_dup_keys (const MwLevel *level, const MwGameOptions *options);
