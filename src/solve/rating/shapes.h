/* The shape of the floor that the start reaches. Arrows and doors do not change it; tunnels and
 * teleporters do. */

#pragma once

#include "solve/search/distances.h"

typedef struct {
  int dead_ends;
  int junctions;
  int loops;
} MwShapes;

/* A byte for each node of the first layer. Both ends of a teleporter count as reached, though only
 * one may be stood on. */
guint8 *mw_shapes_list_reached (const MwDistances *from_start);
MwShapes mw_shapes_count (const MwGraph *graph, const guint8 *is_reached);

/* A byte for each node, set in the dead-end branches: all but the loops, and the ways to the end
 * and the keys. */
guint8 *mw_shapes_list_branches (const MwDistances *from_start);
