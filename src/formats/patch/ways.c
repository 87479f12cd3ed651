#include "formats/patch/ways.h"

#define RULE_PERCENT 90
/* Fewer turns, or straight cells, could have a value of their own by chance. */
#define FEWEST_TURNS 8

guint
mw_ways_list_open_sides (MwShape shape)
{
  guint sides = 0;

  for (int side = 0; side < MW_SHAPE_CENTRE; side += 2)
    sides |= (mw_shape_get (shape, side) == MW_TERRAIN_FLOOR ||
              mw_shape_get (shape, side) == MW_TERRAIN_OUTSIDE)
             << side / 2;
  return mw_shape_get (shape, MW_SHAPE_CENTRE) == MW_TERRAIN_FLOOR ? sides : 0;
}

guint
mw_ways_find_course (MwShape shape)
{
  guint sides = mw_ways_list_open_sides (shape);

  return sides == 0 || sides == MW_COURSE_UPRIGHT || sides == MW_COURSE_LEVEL ? sides
                                                                              : MW_COURSE_NODE;
}

gboolean
mw_ways_follow_rule (const gint64 n_cells[2], const gint64 n_following[2])
{
  for (int i = 0; i < 2; i++)
    if (n_cells[i] < FEWEST_TURNS || 100 * n_following[i] < RULE_PERCENT * n_cells[i])
      return FALSE;
  return TRUE;
}

gboolean
mw_ways_are_marked (const MwTerrain *terrain, const guint32 *values)
{
  gint64 n_cells[2] = { 0 };
  gint64 n_following[2] = { 0 };

  for (int row = 0; row < terrain->rows; row++) {
    for (int col = 0; col < terrain->cols; col++, values++) {
      guint course = mw_ways_find_course (mw_terrain_get_shape (terrain, MW_CELL (row, col)));
      gboolean is_node = course == MW_COURSE_NODE;

      n_cells[is_node] += course != 0;
      n_following[is_node] += course != 0 && is_node == (*values != 0);
    }
  }
  return mw_ways_follow_rule (n_cells, n_following);
}
