/* The fewest steps, where the route is nearly as short as it could be, as it is across open ground.
 */
#pragma once

#include "core/grid.h"

/* Between two floor cells. Gives up, and returns FALSE, once the walls have cost too many detours
 * or too much work. */
gboolean mw_beeline_count_steps (const MwGrid *walls, MwCell from, MwCell to, int *steps);
