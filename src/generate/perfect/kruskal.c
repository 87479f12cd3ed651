#include "core/disjoint-sets.h"
#include "generate/perfect/room-grid.h"

void
mw_carve_kruskal (MwRoomGrid *rooms)
{
  int size = rooms->stride * (rooms->rows + 2);
  g_autofree int *sets = mw_sets_new (size);
  /* Twice the room, plus one for the wall below it instead of the one on its right. */
  g_autofree int *walls = g_new (int, 2 * size);
  int count = 0;

  for (int wall = 2 * rooms->stride; wall < 2 * (size - rooms->stride); wall++)
    if (!((rooms->flags[wall / 2] | rooms->flags[wall / 2 + (wall % 2 ? rooms->stride : 1)]) &
          MW_ROOM_OUTSIDE))
      walls[count++] = wall;
  mw_shuffle (walls, count, rooms->random);
  for (int i = 0; i < count; i++) {
    MwDirection direction = walls[i] % 2 ? MW_DOWN : MW_RIGHT;

    __builtin_prefetch (&sets[walls[MIN (i + 16, count - 1)] / 2]);
    if (mw_sets_join (sets, walls[i] / 2, walls[i] / 2 + rooms->moves[direction]))
      mw_room_grid_link (rooms, walls[i] / 2, direction);
  }
}
