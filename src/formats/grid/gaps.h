#pragma once

#include "core/level.h"

/* In a level without start, end or treats, makes exactly two gaps in the border the start and end.
 *
 */
gboolean mw_gaps_become_markers (MwLevel *level);
