/* What every arcade board has, and no streets yet: a tunnel, a gated pen with its ghosts, and four
 * pellets. */
#include "core/symmetry.h"
#include "generate/boards/board.h"
#include "generate/generator.h"

#define PEN_ROWS 5

MwLevel *
mw_generate_blank_board (int rows, int cols, guint64 seed)
{
  MwLevel *level = mw_level_new (rows, cols);
  int width = 8 - cols % 2;
  MwRect pen = { (rows - PEN_ROWS - 1) / 2, (cols - width) / 2, PEN_ROWS, width };

  mw_level_paint (level, mw_level_bounds (level), MW_WALL);
  mw_level_paint (level, mw_rect_grow (mw_level_bounds (level), -1), MW_FLOOR);
  mw_level_paint (level, (MwRect){ pen.row + PEN_ROWS / 2, 0, 1, cols }, MW_FLOOR);
  mw_board_add_pen (level, pen);
  for (int corner = 0; corner < 4; corner++) {
    MwCell cell = MW_CELL (corner / 2 ? rows - 4 : 3, corner % 2 ? cols - 2 : 1);

    mw_level_set (level, cell, MW_TREAT);
    mw_level_add_pin (level, cell, MW_PELLET_NAME);
  }
  mw_level_set (level, MW_CELL (rows - 1 - rows / 4, (cols - 1) / 2), MW_START);
  level->details.wrap = MW_WRAP_LEFT_RIGHT;
  mw_symmetry_assign (level, MW_LEFT_RIGHT);
  return level;
}
