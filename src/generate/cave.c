/* Noise, smoothed until each cell is like most of its neighbours, with tunnels between the hollows.
 */
#include "generate/generator.h"
#include "generate/reshaping.h"

#define WALL_PERCENT 45
#define SMOOTHINGS 3

static void
smooth (const guint8 *from, guint8 *to, int rows, int cols)
{
  for (int row = 1; row < rows - 1; row++) {
    for (int at = row * cols + 1; at < (row + 1) * cols - 1; at++) {
      int n_walls = 0;

      for (int line = at - cols; line <= at + cols; line += cols)
        n_walls += from[line - 1] + from[line] + from[line + 1];
      to[at] = n_walls >= 5;
    }
  }
}

MwLevel *
mw_generate_cave (int rows, int cols, guint64 seed)
{
  g_autofree guint8 *cells =
      memset (g_malloc (2 * (gsize) rows * cols), MW_WALL, 2 * (gsize) rows * cols);
  MwLevel *level = mw_level_new (rows, cols);
  MwRandom random = { seed };

  for (int row = 1; row < rows - 1; row++)
    for (int col = 1; col < cols - 1; col++)
      cells[row * cols + col] = mw_random_below (&random, 100) < WALL_PERCENT;
  for (int i = 0; i < SMOOTHINGS; i++)
    smooth (cells + i % 2 * rows * cols, cells + (i + 1) % 2 * rows * cols, rows, cols);
  for (int row = 0; row < rows; row++)
    mw_grid_pack_row (level->walls, row, cells + (SMOOTHINGS % 2 * rows + row) * cols, cols,
                      MW_WALL);
  mw_level_paint (level, (MwRect){ 1, 1, 2, 2 }, MW_FLOOR);
  mw_level_paint (level, (MwRect){ rows - 3, cols - 3, 2, 2 }, MW_FLOOR);
  mw_level_set (level, MW_CELL (1, 1), MW_START);
  mw_level_set (level, MW_CELL (rows - 2, cols - 2), MW_END);
  mw_reshape_connect (level, NULL, &random);
  return level;
}
