/* The best time of each level, remembered by its cells. */
#pragma once

#include "core/level.h"

/* Records a finishing time if it is the best for exactly these cells. Returns the best before it,
 * or -1. */
gint64 mw_best_times_record (const MwLevel *level, gint64 milliseconds);
gint64 mw_best_times_get (const MwLevel *level);
