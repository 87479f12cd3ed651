/* How the floor runs through a cell. Many games turn their ghosts only at nodes, which are the
 * corners, junctions and dead ends, and mark those in their files. */
#pragma once

#include "solve/layout/terrain.h"

/* Courses. A straight one has its two open sides. */
#define MW_COURSE_UPRIGHT 0x5
#define MW_COURSE_LEVEL 0xa
#define MW_COURSE_NODE 0xf

/* Both are 0 off the floor. */
guint mw_ways_list_open_sides (MwShape shape);
guint mw_ways_find_course (MwShape shape);

static inline gboolean
mw_ways_is_node (MwShape shape)
{
  return mw_ways_find_course (shape) == MW_COURSE_NODE;
}

/* Whether nearly all of both, given by mw_ways_is_node(), go by a rule. */
gboolean mw_ways_follow_rule (const gint64 n_cells[2], const gint64 n_following[2]);
/* Whether a layer with one of the @values for each cell has 0 on the straight ways, and not on the
 * nodes. */
gboolean mw_ways_are_marked (const MwTerrain *terrain, const guint32 *values);
