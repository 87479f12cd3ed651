/* A room in each plot of a coarse grid, with corridors where a maze of the plots has links. */
#include "generate/generator.h"

#define PLOT 8

static MwCell
middle_of (MwRect room)
{
  return MW_CELL (room.row + room.rows / 2, room.col + room.cols / 2);
}

/* Sets the start and length of a room along one side of its plot. */
static void
place_along (int plot, int n_plots, int side, MwRandom *random, int *first, int *length)
{
  int from = 1 + plot * (side - 1) / n_plots;
  int room = (plot + 1) * (side - 1) / n_plots - from;

  *length = room <= 3 ? room : 3 + mw_random_below (random, room - 3);
  *first = from + mw_random_below (random, room - *length + 1);
}

static void
dig_between (MwLevel *level, MwRect a, MwRect b)
{
  MwCell corner = MW_CELL (middle_of (a).row, middle_of (b).col);

  mw_level_paint (level, mw_rect_spanning (middle_of (a), corner), MW_FLOOR);
  mw_level_paint (level, mw_rect_spanning (corner, middle_of (b)), MW_FLOOR);
}

MwLevel *
mw_generate_rooms_and_corridors (int rows, int cols, guint64 seed)
{
  int down = MAX ((rows + 3) / PLOT, 2);
  int across = MAX ((cols + 3) / PLOT, 2);
  MwRandom random = { seed };
  g_autoptr (MwLevel) plan =
      mw_room_grid_build (mw_carve_kruskal, 2 * down + 1, 2 * across + 1, FALSE, &random);
  g_autofree MwRect *rooms = g_new0 (MwRect, down * across);
  MwLevel *level = mw_level_new (rows, cols);

  mw_level_paint (level, mw_level_bounds (level), MW_WALL);
  for (int i = 0; i < down * across; i++) {
    MwCell node = MW_CELL (i / across * 2 + 1, i % across * 2 + 1);

    place_along (i / across, down, rows, &random, &rooms[i].row, &rooms[i].rows);
    place_along (i % across, across, cols, &random, &rooms[i].col, &rooms[i].cols);
    mw_level_paint (level, rooms[i], MW_FLOOR);
    if (mw_level_is_walkable (plan, mw_cell_step (node, MW_LEFT)))
      dig_between (level, rooms[i - 1], rooms[i]);
    if (mw_level_is_walkable (plan, mw_cell_step (node, MW_UP)))
      dig_between (level, rooms[i], rooms[i - across]);
  }
  mw_level_set (level, middle_of (rooms[0]), MW_START);
  mw_level_set (level, middle_of (rooms[down * across - 1]), MW_END);
  return level;
}
