/* Joins blocks into the wall pieces of an arcade board. A piece lies in one row and one column of
 * blocks, which makes it an I, an L, a T or a plus. It touches the border at most once, so no floor
 * is cut off, and every crossing keeps two ways, so there is no dead end. */
#pragma once

#include "generate/boards/streets.h"

/* Closes one street and its mirror image, if the pieces stay such and have at most @most_blocks, or
 * @most_in_bar if they are straight. */
gboolean mw_wall_pieces_try_closing (MwStreets *streets, MwCell crossing, MwDirection direction,
                                     int most_blocks, int most_in_bar);
void mw_wall_pieces_grow (MwStreets *streets, MwRandom *random);
