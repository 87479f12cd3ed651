/* Recursive division. Halves joined by one door each, down to single rooms, need no walls added. */
#include "generate/perfect/room-grid.h"

void
mw_carve_division (MwRoomGrid *rooms)
{
  g_autofree MwRect *stack = g_new (MwRect, rooms->rows + rooms->cols);
  int count = 0;

  stack[count++] = (MwRect){ 0, 0, rooms->rows, rooms->cols };
  while (count > 0) {
    MwRect area = stack[--count];
    gboolean across =
        area.cols == 1 ||
        (area.rows > 1 && mw_random_below (rooms->random, area.rows + area.cols) < area.rows);
    int cut;
    int door;

    if (area.rows == 1 && area.cols == 1)
      continue;
    cut = 1 + mw_random_below (rooms->random, (across ? area.rows : area.cols) - 1);
    door = mw_random_below (rooms->random, across ? area.cols : area.rows);
    mw_room_grid_link (rooms,
                       mw_room_grid_index (rooms, area.row + (across ? cut : door),
                                           area.col + (across ? door : cut)),
                       across ? MW_UP : MW_LEFT);
    stack[count++] =
        (MwRect){ area.row, area.col, across ? cut : area.rows, across ? area.cols : cut };
    stack[count++] = (MwRect){ area.row + across * cut, area.col + !across * cut,
                               area.rows - across * cut, area.cols - !across * cut };
  }
}
