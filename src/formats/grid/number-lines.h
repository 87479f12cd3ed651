/* Games keep short lines of numbers above and below a grid: where the player starts, or how many
 * ghosts there are. */
#pragma once

#include "formats/text/lines.h"

/* Takes those off the @lines, of MwSpan, that cannot be rows, and returns them. What gives the
 * grid's size stays. */
GArray *mw_number_lines_remove (GArray *lines);
