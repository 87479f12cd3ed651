/* The best time of each level, remembered by its cells. A game against ghosts has @options, and a
 * time of its own for those and the places of ghosts and pellets. A walk has NULL. */
#pragma once

#include "core/level.h"
#include "solve/chase/game-options.h"

/* Records a finishing time if it is the best for exactly these cells. Returns the best before it,
 * or -1. */
gint64 mw_best_times_record (const MwLevel *level, const MwGameOptions *options,
                             gint64 milliseconds);
gint64 mw_best_times_get (const MwLevel *level, const MwGameOptions *options);
