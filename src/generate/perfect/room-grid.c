#include "generate/perfect/room-grid.h"

/* Rooms that are mirrored about a line between two cells must come in pairs. */
static int
count_rooms (int side, gboolean is_symmetric)
{
  return (side - 1) / 2 - (is_symmetric && side % 4 == 0);
}

static int
position_of (int room, int n_rooms, int side)
{
  return 2 * room < n_rooms ? 2 * room + 1 : side - 2 * (n_rooms - room);
}

static void
draw_row (const MwRoomGrid *rooms, int room_row, gboolean is_below, guint8 *cells, int cols)
{
  const guint8 *flags = rooms->flags + mw_room_grid_index (rooms, room_row, 0);

  memset (cells, MW_WALL, cols);
  for (int i = 0; i < rooms->cols; i++) {
    int col = position_of (i, rooms->cols, cols);

    cells[col] = is_below && !(flags[i] & MW_ROOM_SOUTH);
    for (int next = i + 1 < rooms->cols && !is_below ? position_of (i + 1, rooms->cols, cols) : 0;
         ++col < next;)
      cells[col] = !(flags[i] & MW_ROOM_EAST);
  }
}

MwLevel *
mw_room_grid_build (MwCarveFunc carve, int rows, int cols, gboolean is_symmetric, MwRandom *random)
{
  int stride = count_rooms (cols, is_symmetric) + 2;
  MwRoomGrid rooms = { count_rooms (rows, is_symmetric), stride - 2, stride,
                       { -1, 1, -stride, stride },       NULL,       random };
  g_autofree guint8 *flags = rooms.flags =
      memset (g_malloc (stride * (rooms.rows + 2)), MW_ROOM_VISITED | MW_ROOM_OUTSIDE,
              stride * (rooms.rows + 2));
  g_autofree guint8 *cells = g_malloc (cols);
  MwLevel *level = mw_level_new (rows, cols);

  for (int row = 0; row < rooms.rows; row++)
    memset (flags + mw_room_grid_index (&rooms, row, 0), 0, rooms.cols);
  carve (&rooms);
  mw_grid_fill (level->walls, (MwRect){ 0, 0, 1, cols }, TRUE);
  for (int i = 0; i < rooms.rows; i++) {
    int first = position_of (i, rooms.rows, rows);

    for (int row = first; row < (i + 1 < rooms.rows ? position_of (i + 1, rooms.rows, rows) : rows);
         row++) {
      draw_row (&rooms, i, row > first, cells, cols);
      mw_grid_pack_row (level->walls, row, cells, cols, MW_WALL);
    }
  }
  mw_level_set (level, MW_CELL (1, 1), MW_START);
  mw_level_set (level, MW_CELL (rows - 2, cols - 2), MW_END);
  return level;
}

static gboolean
is_room_line (int position, int side, gboolean is_symmetric)
{
  int n_rooms = count_rooms (side, is_symmetric);

  return position > 0 && position < side - 1 &&
         (position_of (position / 2, n_rooms, side) == position ||
          position_of (n_rooms - (side - position) / 2, n_rooms, side) == position);
}

MwGrid *
mw_room_grid_list_doors (int rows, int cols, gboolean is_symmetric)
{
  MwGrid *doors = mw_grid_new (rows, cols);
  g_autofree guint8 *is_room_col = g_malloc (cols);

  for (int col = 0; col < cols; col++)
    is_room_col[col] = is_room_line (col, cols, is_symmetric);
  for (int row = 1; row < rows - 1; row++)
    mw_grid_pack_row (doors, row, is_room_col, cols, !is_room_line (row, rows, is_symmetric));
  return doors;
}
