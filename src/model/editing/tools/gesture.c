#include "model/editing/tools/gesture.h"

#include "core/symmetry.h"

MwRect
mw_brush_footprint (int size, MwCell cell)
{
  return (MwRect){ cell.row - (size - 1) / 2, cell.col - (size - 1) / 2, size, size };
}

void
mw_gesture_paint (const MwGesture *self, MwRect rect)
{
  MwLevel *level = self->level;
  MwRect images[MW_MAX_IMAGES];
  int n_images =
      mw_symmetry_reflect (mw_symmetry_of (level), mw_level_bounds (level), rect, images);

  for (int i = 0; i < n_images; i++) {
    if (self->brush.paint == MW_TREAT)
      mw_level_sprinkle (level, images[i]);
    else
      mw_level_paint (level, images[i], self->brush.paint);
    if (self->brush.paint == MW_FLOOR)
      mw_level_remove_pins (level, images[i]);
    for (guint j = 0; j < level->details.pins->len; j++) {
      MwCell cell = g_array_index (level->details.pins, MwPin, j).cell;

      if (mw_rect_contains (images[i], cell))
        mw_grid_set (self->brush.paint == MW_WALL ? level->walls : level->treats, cell, FALSE);
    }
  }
}
