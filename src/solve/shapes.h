/* The shape of the floor that the start reaches. Arrows and doors do not change it; tunnels and
 * teleporters do. Both functions go by what @field last measured, from the start. */
#pragma once

#include "solve/field.h"

typedef struct {
  int dead_ends;
  int junctions;
  int loops;
} MwShapes;

/* Also sets @is_reached, which has a byte for each index, in the first layer. */
MwShapes mw_shapes_count (const MwLevel *level, const MwField *field, guint8 *is_reached);

/* Sets the cleared @marks at the dead-end branches: all but the loops and the ways to the end and
 * the keys. */
void mw_shapes_mark_branches (const MwLevel *level, const MwField *field, guint8 *marks);
