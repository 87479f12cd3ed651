/* The algorithms that need only one row at a time. */
#include "generate/perfect/room-grid.h"

static gboolean
toss (MwRoomGrid *rooms)
{
  return mw_random_next (rooms->random) & 1;
}

void
mw_carve_binary_tree (MwRoomGrid *rooms)
{
  for (int row = 0; row < rooms->rows; row++)
    for (int col = row == 0; col < rooms->cols; col++)
      mw_room_grid_link (rooms, mw_room_grid_index (rooms, row, col),
                         row == 0 || (col > 0 && toss (rooms)) ? MW_LEFT : MW_UP);
}

void
mw_carve_sidewinder (MwRoomGrid *rooms)
{
  for (int row = 0; row < rooms->rows; row++) {
    for (int col = 0, first = 0; col < rooms->cols; col++) {
      if (col + 1 < rooms->cols && (row == 0 || toss (rooms))) {
        mw_room_grid_link (rooms, mw_room_grid_index (rooms, row, col), MW_RIGHT);
      } else if (row > 0) {
        mw_room_grid_link (
            rooms,
            mw_room_grid_index (rooms, row,
                                first + mw_random_below (rooms->random, col - first + 1)),
            MW_UP);
        first = col + 1;
      }
    }
  }
}

/* The rooms of a row that are joined form a ring, in order. Sets in a plane cannot cross, so two
 * neighbours are joined exactly if one follows the other in its ring. */
void
mw_carve_eller (MwRoomGrid *rooms)
{
  g_autofree int *next = g_new (int, rooms->cols);
  g_autofree int *previous = g_new (int, rooms->cols);

  for (int col = 0; col < rooms->cols; col++)
    next[col] = previous[col] = col;
  for (int row = 0; row < rooms->rows; row++) {
    gboolean is_last = row + 1 == rooms->rows;

    for (int col = 0; col < rooms->cols; col++) {
      if (col + 1 < rooms->cols && next[col] != col + 1 && (is_last || toss (rooms))) {
        next[previous[col + 1]] = next[col];
        previous[next[col]] = previous[col + 1];
        next[col] = col + 1;
        previous[col + 1] = col;
        mw_room_grid_link (rooms, mw_room_grid_index (rooms, row, col), MW_RIGHT);
      }
      if (is_last || (next[col] != col && toss (rooms))) {
        next[previous[col]] = next[col];
        previous[next[col]] = previous[col];
        next[col] = previous[col] = col;
      } else {
        mw_room_grid_link (rooms, mw_room_grid_index (rooms, row, col), MW_DOWN);
      }
    }
  }
}
