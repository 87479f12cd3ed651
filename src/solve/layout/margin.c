#include "solve/layout/margin.h"

#include "solve/search/reach.h"

/* Games' boards are far smaller. */
#define LARGEST_BOARD (256 * 256)

MwRect
mw_margin_find_inside (const MwLevel *level)
{
  MwRect bounds = mw_level_bounds (level);
  g_autoptr (MwGrid) things = NULL;
  MwRect box = { 0 };

  if (level->rows * level->cols > LARGEST_BOARD || !mw_grid_next (level->treats, &MW_NO_CELL))
    return bounds;
  things = mw_level_list_goals (level);
  mw_grid_fill_mask (things, level->walls, TRUE);
  mw_grid_set (things, level->details.start, TRUE);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (things, &cell);)
    box = mw_rect_union (box, mw_rect_spanning (cell, cell));
  /* Without a wall along it, it is a way round the maze. */
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++) {
    MwRect edge = mw_rect_get_edge (box, side);

    if (2 * mw_grid_count_in (level->walls, edge) <= edge.rows * edge.cols)
      return bounds;
  }
  return box;
}

MwLevel *
mw_margin_wall_up (const MwLevel *level)
{
  MwRect inside = mw_margin_find_inside (level);
  g_autoptr (MwGrid) margin = NULL;
  g_autoptr (MwGrid) reach = NULL;
  MwLevel *walled;

  if (inside.rows == level->rows && inside.cols == level->cols)
    return NULL;
  margin = mw_grid_new (level->rows, level->cols);
  mw_grid_fill (margin, inside, TRUE);
  mw_grid_invert (margin);
  /* The ends of a tunnel may stick out. */
  mw_level_mark_fixtures (level, margin, FALSE);
  reach = mw_reach_from (level, level->details.start, NULL);
  if (mw_grid_count_shared (margin, reach) == 0)
    return NULL;
  walled = mw_level_copy (level);
  mw_grid_fill_mask (walled->walls, margin, TRUE);
  return walled;
}
