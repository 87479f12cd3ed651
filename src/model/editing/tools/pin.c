#include "core/symmetry.h"
#include "model/editing/tools/gesture.h"

static int
reflect (const MwLevel *level, MwCell cell, MwCell images[MW_MAX_IMAGES])
{
  return mw_symmetry_reflect_cell (mw_symmetry_of (level), mw_level_bounds (level), cell, images);
}

/* Places a new pin, or moves the one under the anchor. No other pin is ever replaced. */
void
mw_tool_pin (const MwGesture *gesture)
{
  MwLevel *level = gesture->level;
  const char *grabbed = mw_level_get_pin (level, gesture->anchor);
  const char *in_the_way = mw_level_get_pin (level, gesture->current);
  gboolean is_moved = grabbed != NULL;
  g_autofree char *name = g_strdup (is_moved ? grabbed : gesture->brush.pin_name);
  gboolean has_treat = is_moved && mw_pin_is_pellet (mw_level_find_pin (level, gesture->anchor)) &&
                       mw_grid_get (level->treats, gesture->anchor);
  MwCell cells[MW_MAX_IMAGES];
  /* Of the pins that are lifted, in the order of the reflections. */
  guint ids[MW_MAX_IMAGES];
  gboolean is_lifted[MW_MAX_IMAGES] = { 0 };

  if (!mw_level_contains (level, gesture->current) || in_the_way != NULL ||
      mw_level_get_fixture (level, gesture->current) != NULL)
    return;
  for (int i = reflect (level, gesture->anchor, cells) - 1; is_moved && i >= 0; i--) {
    if (g_strcmp0 (mw_level_get_pin (level, cells[i]), name) != 0)
      continue;
    ids[i] = mw_level_find_pin (level, cells[i])->id;
    is_lifted[i] = TRUE;
    mw_level_remove_pins (level, mw_rect_spanning (cells[i], cells[i]));
    if (has_treat)
      mw_grid_set (level->treats, cells[i], FALSE);
  }
  for (int i = 0, count = reflect (level, gesture->current, cells); i < count; i++) {
    MwPin *pin;

    if (mw_level_get_pin (level, cells[i]) != NULL)
      continue;
    mw_level_paint (level, mw_rect_spanning (cells[i], cells[i]), has_treat ? MW_TREAT : MW_FLOOR);
    pin = mw_level_add_pin (level, cells[i], name);
    if (is_lifted[i])
      pin->id = ids[i];
  }
}
