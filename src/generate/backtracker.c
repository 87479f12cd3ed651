/* Rooms lie on odd rows and columns. An even size leaves a thicker border at the bottom or right.
 */
#include "core/random.h"
#include "generate/generator.h"

/* A carved room holds ENTERED plus the direction it was entered in, which replaces a stack. */
enum {
  UNCARVED,
  OUTSIDE,
  FIRST,
  ENTERED
};

static void
carve (guint8 *rooms, gssize stride, gssize first, MwRandom *random)
{
  const gssize moves[MW_N_DIRECTIONS] = { -1, 1, -stride, stride };
  guint8 *room = rooms + first;

  *room = FIRST;
  for (;;) {
    MwDirection open[MW_N_DIRECTIONS];
    int n_open = 0;

    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      open[n_open] = direction;
      n_open += room[moves[direction]] == UNCARVED;
    }
    if (n_open > 0) {
      MwDirection direction = open[mw_random_below (random, n_open)];

      room += moves[direction];
      *room = ENTERED + direction;
    } else if (*room == FIRST) {
      return;
    } else {
      room -= moves[*room - ENTERED];
    }
  }
}

MwLevel *
mw_generate_backtracker (int rows, int cols, guint64 seed)
{
  int room_rows = (rows - 1) / 2;
  int room_cols = (cols - 1) / 2;
  gssize stride = room_cols + 2;
  g_autofree guint8 *rooms =
      memset (g_malloc (stride * (room_rows + 2)), OUTSIDE, stride * (room_rows + 2));
  g_autofree guint8 *cells = g_malloc (cols);
  MwLevel *level = mw_level_new (rows, cols);
  MwRandom random = { seed };
  gssize first = (1 + mw_random_below (&random, room_rows)) * stride;

  for (int row = 1; row <= room_rows; row++)
    memset (rooms + row * stride + 1, UNCARVED, room_cols);
  carve (rooms, stride, first + 1 + mw_random_below (&random, room_cols), &random);
  for (int row = 0; row < rows; row++) {
    const guint8 *room = rooms + (row + 1) / 2 * stride + 1;

    memset (cells, MW_WALL, cols);
    for (int col = 1; row < 2 * room_rows && col < 2 * room_cols; col += 2, room++) {
      if (row % 2 == 1) {
        cells[col] = MW_FLOOR;
        cells[col + 1] = !((room[0] == ENTERED + MW_LEFT) | (room[1] == ENTERED + MW_RIGHT));
      } else {
        cells[col] = !((room[0] == ENTERED + MW_UP) | (room[stride] == ENTERED + MW_DOWN));
      }
    }
    mw_grid_pack_row (level->walls, row, cells, cols, MW_WALL);
  }
  mw_level_set (level, MW_CELL (1, 1), MW_START);
  mw_level_set (level, MW_CELL (2 * room_rows - 1, 2 * room_cols - 1), MW_END);
  return level;
}
