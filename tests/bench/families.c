#include "families.h"

#include "core/random.h"
#include "generate/generator.h"
#include "measure.h"
#include "rivals.h"

#define ROOM_PITCH 32

static MwLevel *
make_backtracker (int side)
{
  return mw_generator_run (mw_generator_named ("backtracker"), side, side, FALSE, 1);
}

static MwLevel *
make_open (int side)
{
  return mw_generate_empty (side, side, 1);
}

static MwLevel *
make_noise (int side)
{
  MwLevel *level = make_open (side);
  MwRandom random = { 1 };

  for (int row = 1; row < side - 1; row++)
    for (int col = 1; col < side - 1; col++)
      if (row + col > 20 && row + col < 2 * side - 22 && mw_random_below (&random, 100) < 30)
        mw_grid_set (level->walls, MW_CELL (row, col), TRUE);
  return level;
}

/* Half of the dead ends are opened into loops. */
static MwLevel *
make_braided (int side)
{
  MwLevel *level = make_backtracker (side);
  MwRandom random = { 1 };

  for (int row = 3; row < side - 3; row += 2) {
    for (int col = 3; col < side - 3; col += 2) {
      MwCell walls[MW_N_DIRECTIONS];
      int n_walls = 0;

      for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
        walls[n_walls] = mw_cell_step (MW_CELL (row, col), direction);
        n_walls += mw_grid_get (level->walls, walls[n_walls]);
      }
      if (n_walls == 3 && mw_random_below (&random, 2))
        mw_grid_set (level->walls, walls[mw_random_below (&random, 3)], FALSE);
    }
  }
  return level;
}

/* A room of random size at each node of a coarse maze, with a third of the other links added. */
static MwLevel *
make_rooms (int side)
{
  int count = side / ROOM_PITCH;
  g_autoptr (MwLevel) plan = make_backtracker (2 * count + 1);
  MwLevel *level = mw_level_new (side, side);
  MwRandom random = { 1 };
  MwCell centre = { 0 };

  mw_level_paint (level, mw_level_bounds (level), MW_WALL);
  for (int i = 0; i < count * count; i++) {
    MwCell node = MW_CELL (i / count * 2 + 1, i % count * 2 + 1);
    int up = 2 + mw_random_below (&random, 12);
    int left = 2 + mw_random_below (&random, 12);

    centre = MW_CELL (node.row * ROOM_PITCH / 2, node.col * ROOM_PITCH / 2);
    mw_level_paint (level, (MwRect){ centre.row - up, centre.col - left, 2 * up, 2 * left },
                    MW_FLOOR);
    if (node.col > 1 && (mw_random_below (&random, 3) == 0 ||
                         mw_level_is_walkable (plan, mw_cell_step (node, MW_LEFT))))
      mw_level_paint (level, (MwRect){ centre.row, centre.col - ROOM_PITCH, 1, ROOM_PITCH },
                      MW_FLOOR);
    if (node.row > 1 && (mw_random_below (&random, 3) == 0 ||
                         mw_level_is_walkable (plan, mw_cell_step (node, MW_UP))))
      mw_level_paint (level, (MwRect){ centre.row - ROOM_PITCH, centre.col, ROOM_PITCH, 1 },
                      MW_FLOOR);
  }
  mw_level_set (level, MW_CELL (ROOM_PITCH / 2, ROOM_PITCH / 2), MW_START);
  mw_level_set (level, centre, MW_END);
  return level;
}

const Family families[] = {
  { "backtracker", make_backtracker }, { "braided", make_braided }, { "rooms", make_rooms },
  { "30% noise", make_noise },         { "open", make_open },       { 0 },
};

guint8 *
family_to_bytes (const MwLevel *level)
{
  guint8 *cells = g_malloc ((gsize) level->rows * level->cols);

  for (int row = 0; row < level->rows; row++)
    mw_grid_unpack_row (level->walls, row, 0, level->cols, cells + (gsize) row * level->cols);
  return cells;
}

double
family_time_plain_bfs (const MwLevel *level)
{
  g_autofree guint8 *walls = family_to_bytes (level);
  double best;

  MEASURE (best, plain_bfs (walls, level->rows, level->cols,
                            level->details.start.row * level->cols + level->details.start.col,
                            level->details.end.row * level->cols + level->details.end.col));
  return best;
}
