/* The algorithms that grow one tree, and differ in where they grow it from next. */
#include "generate/perfect/room-grid.h"

#define FRONTIER (1 << MW_ROOM_SCRATCH_SHIFT)

static int
enter (MwRoomGrid *rooms, int room, int direction)
{
  room = mw_room_grid_link (rooms, room, direction);
  rooms->flags[room] |= MW_ROOM_VISITED;
  return room;
}

static void
grow (MwRoomGrid *rooms, int percent_at_random)
{
  g_autofree int *active = g_new (int, rooms->rows * rooms->cols);
  int count = 0;

  active[count++] = mw_room_grid_pick (rooms);
  rooms->flags[active[0]] |= MW_ROOM_VISITED;
  while (count > 0) {
    int index = percent_at_random > 0 && mw_random_below (rooms->random, 100) < percent_at_random
                    ? mw_random_below (rooms->random, count)
                    : count - 1;
    int direction = mw_room_grid_choose (rooms, active[index], FALSE);

    if (direction >= 0)
      active[count++] = enter (rooms, active[index], direction);
    else
      active[index] = active[--count];
  }
}

void
mw_carve_backtracker (MwRoomGrid *rooms)
{
  grow (rooms, 0);
}

void
mw_carve_growing_tree (MwRoomGrid *rooms)
{
  grow (rooms, 25);
}

void
mw_carve_hunt_and_kill (MwRoomGrid *rooms)
{
  /* Starting in the corner means that the first unvisited room always has a visited neighbour. */
  for (int hunted = 0; hunted < rooms->stride * (rooms->rows + 1); hunted++) {
    int direction;

    if (rooms->flags[hunted] & MW_ROOM_VISITED)
      continue;
    direction = mw_room_grid_choose (rooms, hunted, TRUE);
    if (direction >= 0)
      mw_room_grid_link (rooms, hunted, direction);
    rooms->flags[hunted] |= MW_ROOM_VISITED;
    for (int room = hunted; (direction = mw_room_grid_choose (rooms, room, FALSE)) >= 0;)
      room = enter (rooms, room, direction);
  }
}

void
mw_carve_prim (MwRoomGrid *rooms)
{
  g_autofree int *frontier = g_new (int, rooms->rows * rooms->cols);
  int count = 0;

  frontier[count++] = mw_room_grid_pick (rooms);
  while (count > 0) {
    int index = mw_random_below (rooms->random, count);
    int room = frontier[index];
    int inwards = mw_room_grid_choose (rooms, room, TRUE);

    frontier[index] = frontier[--count];
    if (inwards >= 0)
      mw_room_grid_link (rooms, room, inwards);
    rooms->flags[room] |= MW_ROOM_VISITED;
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int next = room + rooms->moves[direction];

      if (rooms->flags[next] & (MW_ROOM_VISITED | FRONTIER))
        continue;
      rooms->flags[next] |= FRONTIER;
      frontier[count++] = next;
    }
  }
}
