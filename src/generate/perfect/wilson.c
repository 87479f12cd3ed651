/* Loop-erased random walks, which make every maze of a size equally likely. */
#include "generate/perfect/room-grid.h"

#define HEADING (3 << MW_ROOM_SCRATCH_SHIFT)

/* Each room keeps only the way it was last left by, which erases the loops. */
static void
wander (MwRoomGrid *rooms, int room)
{
  guint64 bits = 0;

  for (int n_left = 0; !(rooms->flags[room] & MW_ROOM_VISITED); n_left--, bits >>= 2) {
    if (n_left == 0) {
      bits = mw_random_next (rooms->random);
      n_left = 32;
    }
    if (rooms->flags[room + rooms->moves[bits & 3]] & MW_ROOM_OUTSIDE)
      continue;
    rooms->flags[room] = (bits & 3) << MW_ROOM_SCRATCH_SHIFT;
    room += rooms->moves[bits & 3];
  }
}

void
mw_carve_wilson (MwRoomGrid *rooms)
{
  rooms->flags[mw_room_grid_index (rooms, rooms->rows / 2, rooms->cols / 2)] |= MW_ROOM_VISITED;
  for (int first = 0; first < rooms->stride * (rooms->rows + 1); first++) {
    wander (rooms, first);
    for (int room = first; !(rooms->flags[room] & MW_ROOM_VISITED);) {
      rooms->flags[room] |= MW_ROOM_VISITED;
      room =
          mw_room_grid_link (rooms, room, (rooms->flags[room] & HEADING) >> MW_ROOM_SCRATCH_SHIFT);
    }
  }
}
