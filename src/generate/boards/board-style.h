/* What five real arcade boards have in common: so many junctions, no long corridors, wall pieces of
 * modest size, and few slabs. */
#pragma once

#include "core/level.h"

/* In cells. */
#define MW_LONGEST_CORRIDOR 26
#define MW_LARGEST_PIECE 36

typedef struct {
  int junctions;
  int longest_corridor;
  /* Of the walls inside the border, the pen aside. A slab is wall that is three or more thick;
   * its share is of those walls or of the free-standing ones, whichever is higher. */
  int largest_piece;
  int slab_percent;
} MwBoardStyle;

/* How far it is from those boards; 0 if it could be one of them. */
int mw_board_style_count_faults (const MwLevel *level);

/* Whether its walls are mostly one cell thick, where the arcade's are two. */
gboolean mw_board_style_has_thin_walls (const MwLevel *level);
