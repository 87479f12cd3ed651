#include "generate/generator.h"

MwLevel *
mw_generate_empty (int rows, int cols, guint64 seed)
{
  MwLevel *level = mw_level_new (rows, cols);
  /* The smallest levels go without a border, to leave room for both markers. */
  int border = rows >= 3 && cols >= 3 && rows + cols > 6;

  mw_level_paint (level, mw_level_bounds (level), MW_WALL);
  mw_level_paint (level, mw_rect_grow (mw_level_bounds (level), -border), MW_FLOOR);
  mw_level_set (level, MW_CELL (rows - 1 - border, cols - 1 - border), MW_END);
  mw_level_set (level, MW_CELL (border, border), MW_START);
  return level;
}
