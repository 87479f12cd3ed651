/* The cells that every walk from the start to the end stands on, other than those two. */
#pragma once

#include "solve/search/distances.h"

/* For a level whose end is reached. FALSE if there may be more, which the limit on work left
 * unproven. */
gboolean mw_chokepoints_find (const MwLevel *level, const MwDistances *from_start, MwGrid *found);
