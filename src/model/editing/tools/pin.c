#include "core/symmetry.h"
#include "model/editing/tool.h"

void
mw_tool_pin (const MwGesture *gesture)
{
  MwLevel *level = gesture->level;
  const char *grabbed = mw_level_get_pin (level, gesture->anchor);
  /* A click renames a pin, and a drag moves it. */
  g_autofree char *name =
      g_strdup (grabbed != NULL && !mw_cell_equal (gesture->anchor, gesture->current)
                    ? grabbed
                    : gesture->brush.pin_name);
  MwCell cells[MW_MAX_IMAGES];
  int count = mw_symmetry_reflect_cell (mw_symmetry_of (level), mw_level_bounds (level),
                                        gesture->anchor, cells);

  if (!mw_level_contains (level, gesture->current))
    return;
  for (int i = 0; grabbed != NULL && i < count; i++)
    mw_level_remove_pins (level, mw_rect_spanning (cells[i], cells[i]));
  count = mw_symmetry_reflect_cell (mw_symmetry_of (level), mw_level_bounds (level),
                                    gesture->current, cells);
  for (int i = 0; i < count; i++) {
    mw_level_paint (level, mw_rect_spanning (cells[i], cells[i]), MW_FLOOR);
    mw_level_add_pin (level, cells[i], name);
  }
}
