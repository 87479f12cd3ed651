#include "solve/search/steps.h"

#include "solve/search/beeline.h"
#include "solve/search/room-steps.h"
#include "solve/search/two-waves.h"

static int
search_with_keys (const MwLevel *level, MwCell from, MwCell to, GCancellable *cancellable)
{
  g_autoptr (MwSearch) search = mw_search_new (level, MW_BFS, cancellable);

  mw_search_begin (search, from);
  return mw_search_run_to (search, to) ? mw_search_get_distance (search) : MW_NO_ROUTE;
}

int
mw_minimum_steps (const MwLevel *level, MwCell from, MwCell to, GCancellable *cancellable)
{
  g_autoptr (MwGrid) special = NULL;
  int steps;

  if (!mw_level_is_walkable (level, from) || !mw_level_is_walkable (level, to))
    return MW_NO_ROUTE;
  if (mw_cell_equal (from, to))
    return 0;
  if (level->details.fixtures->openers != 0)
    return search_with_keys (level, from, to, cancellable);

  special = !mw_level_is_plain (level) ? mw_level_list_special_cells (level) : NULL;
  if (special != NULL && mw_grid_next (special, &MW_NO_CELL))
    return mw_two_waves_count_steps (level, special, from, to, cancellable);
  if (mw_rooms_count_steps (level->walls, from, to, cancellable, &steps) ||
      mw_beeline_count_steps (level->walls, from, to, &steps))
    return steps;
  return mw_two_waves_count_steps (level, NULL, from, to, cancellable);
}
