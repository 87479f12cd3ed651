/* Games keep short lines of numbers above and below a grid: where the player starts, or how many
 * ghosts there are. */
#pragma once

#include "formats/text/lines.h"

/* Takes those off the @lines, of MwSpan, that cannot be rows, and returns them. What gives the
 * grid's size stays. */
GArray *mw_number_lines_remove (GArray *lines);

/* If those @count lines are a list of grids, each below its size: where the sizes stand among the
 * @lines, as guints. Else it is empty. One is a list only below a count. */
GArray *mw_number_lines_find_sizes (const GArray *lines, guint first, guint count);
/* Whether the first line is a size that all the others have exactly, and so are one grid, however
 * empty. */
gboolean mw_number_lines_size_all (const GArray *lines);
