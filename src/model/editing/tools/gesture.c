#include "model/editing/tools/gesture.h"

#include "core/symmetry.h"

MwRect
mw_brush_footprint (int size, MwCell cell)
{
  return (MwRect){ cell.row - (size - 1) / 2, cell.col - (size - 1) / 2, size, size };
}

gboolean
mw_gesture_is_click (const MwGesture *self)
{
  return mw_cell_equal (self->previous, self->anchor) &&
         mw_cell_equal (self->current, self->anchor);
}

/* A pin keeps its floor, and only a pellet has a treat. */
static void
paint_past_pins (MwLevel *level, MwRect rect, MwKind paint)
{
  const GArray *pins = level->details.pins;
  g_autofree gboolean *had_treat = g_new (gboolean, pins->len);

  for (guint i = 0; i < pins->len; i++)
    had_treat[i] = mw_grid_get (level->treats, g_array_index (pins, MwPin, i).cell);
  if (paint == MW_TREAT)
    mw_level_sprinkle (level, rect);
  else
    mw_level_paint (level, rect, MW_WALL);
  for (guint i = 0; i < pins->len; i++) {
    const MwPin *pin = &g_array_index (pins, MwPin, i);
    const MwFixture *fixture = mw_level_get_fixture (level, pin->cell);

    if (!mw_rect_contains (rect, pin->cell) || fixture != NULL)
      continue;
    if (paint == MW_WALL)
      mw_grid_set (level->walls, pin->cell, FALSE);
    if (paint == MW_WALL || !mw_pin_is_pellet (pin))
      mw_grid_set (level->treats, pin->cell, mw_pin_is_pellet (pin) && had_treat[i]);
  }
}

void
mw_gesture_paint (const MwGesture *self, MwRect rect)
{
  MwLevel *level = self->level;
  MwRect images[MW_MAX_IMAGES];
  int n_images =
      mw_symmetry_reflect (mw_symmetry_of (level), mw_level_bounds (level), rect, images);

  for (int i = 0; i < n_images; i++) {
    if (self->brush.paint != MW_FLOOR) {
      paint_past_pins (level, images[i], self->brush.paint);
      continue;
    }
    mw_level_remove_fixtures (level, images[i]);
    mw_level_remove_pins (level, images[i]);
    mw_level_paint (level, images[i], MW_FLOOR);
  }
}
