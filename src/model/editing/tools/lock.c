#include "core/symmetry.h"
#include "model/editing/tools/gesture.h"

void
mw_tool_lock (const MwGesture *gesture)
{
  MwLevel *level = gesture->level;
  MwRect images[MW_MAX_IMAGES];

  for (int i = mw_symmetry_reflect (mw_symmetry_of (level), mw_level_bounds (level),
                                    mw_rect_spanning (gesture->anchor, gesture->current), images) -
               1;
       i >= 0; i--)
    mw_grid_fill (level->locks, images[i], gesture->brush.paint != MW_FLOOR);
}
