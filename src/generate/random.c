#include "core/random.h"
#include "generate/generator.h"

MwLevel *
mw_generate_random (int rows, int cols, guint64 seed)
{
  MwLevel *level = mw_level_new (rows, cols);
  g_autofree guint8 *cells = g_malloc (cols);
  MwRandom random = { seed };
  MwCell markers[2] = { MW_NO_CELL, MW_NO_CELL };

  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++)
      cells[col] = mw_random_next (&random) & 1;
    mw_grid_pack_row (level->walls, row, cells, cols, 1);
  }
  /* Markers go on floor that chance made, and clear a wall only if there is too little of it. */
  for (int i = 0; i < MIN (2, rows * cols); i++) {
    gboolean has_floor = rows * cols - mw_grid_count (level->walls) > i;

    do {
      int index = mw_random_below (&random, rows * cols);

      markers[i] = MW_CELL (index / cols, index % cols);
    } while (mw_cell_equal (markers[0], markers[1]) ||
             (has_floor && mw_grid_get (level->walls, markers[i])));
    mw_level_set (level, markers[i], i == 0 ? MW_START : MW_END);
  }
  return level;
}
