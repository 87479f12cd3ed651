#include "core/flood.h"
#include "core/symmetry.h"
#include "model/editing/tools/gesture.h"

void
mw_tool_fill (const MwGesture *gesture)
{
  MwLevel *level = gesture->level;
  g_autoptr (MwGrid) barriers = mw_grid_copy (level->walls);
  MwCell seeds[MW_MAX_IMAGES];
  int n_seeds = mw_symmetry_reflect_cell (mw_symmetry_of (level), mw_level_bounds (level),
                                          gesture->anchor, seeds);
  gboolean on_wall = mw_grid_get (level->walls, gesture->anchor);

  if (on_wall && gesture->brush.paint != MW_FLOOR)
    return;
  if (on_wall)
    mw_grid_invert (barriers);
  for (int i = 0; i < n_seeds; i++) {
    g_autoptr (MwGrid) area = mw_flood (barriers, seeds[i], NULL);

    mw_grid_fill_mask (barriers, area, TRUE);
    if (!on_wall)
      mw_level_mark_pins (level, area, FALSE);
    mw_grid_fill_mask (level->walls, area, gesture->brush.paint == MW_WALL);
    mw_grid_fill_mask (level->treats, area, gesture->brush.paint == MW_TREAT);
  }
  mw_level_tidy (level);
}
