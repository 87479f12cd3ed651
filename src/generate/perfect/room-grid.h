/* The rooms of a perfect maze and the links between them, inside a border of rooms that count as
 * visited. Each algorithm links them all into a tree. */
#pragma once

#include "core/level.h"
#include "core/random.h"

enum {
  MW_ROOM_EAST = 1 << 0,
  MW_ROOM_SOUTH = 1 << 1,
  MW_ROOM_VISITED = 1 << 2,
  MW_ROOM_OUTSIDE = 1 << 3,
  /* The four bits above are an algorithm's own. */
  MW_ROOM_SCRATCH_SHIFT = 4,
};

typedef struct {
  int rows;
  int cols;
  int stride;
  int moves[MW_N_DIRECTIONS];
  guint8 *flags;
  MwRandom *random;
} MwRoomGrid;

typedef void (*MwCarveFunc) (MwRoomGrid *rooms);

/* Carves a maze of that many cells. An even size lengthens the links across the middle. */
MwLevel *mw_room_grid_build (MwCarveFunc carve, int rows, int cols, gboolean is_symmetric,
                             MwRandom *random);

/* The cells where a single wall can stand between two rooms of such a maze. */
MwGrid *mw_room_grid_list_doors (int rows, int cols, gboolean is_symmetric);

static inline int
mw_room_grid_index (const MwRoomGrid *self, int row, int col)
{
  return (row + 1) * self->stride + col + 1;
}

static inline int
mw_room_grid_pick (MwRoomGrid *self)
{
  int row = mw_random_below (self->random, self->rows);

  return mw_room_grid_index (self, row, mw_random_below (self->random, self->cols));
}

/* Returns the other room. */
static inline int
mw_room_grid_link (MwRoomGrid *self, int room, MwDirection direction)
{
  int other = room + self->moves[direction];

  self->flags[MIN (room, other)] |= direction < MW_UP ? MW_ROOM_EAST : MW_ROOM_SOUTH;
  return other;
}

/* A random way to a room inside that has or has not been visited; -1 if there is none. */
static inline int
mw_room_grid_choose (MwRoomGrid *self, int room, gboolean visited)
{
  int ways[MW_N_DIRECTIONS];
  int count = 0;

  for (int direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    ways[count] = direction;
    count += (self->flags[room + self->moves[direction]] & (MW_ROOM_VISITED | MW_ROOM_OUTSIDE)) ==
             (visited ? MW_ROOM_VISITED : 0);
  }
  return count > 0 ? ways[mw_random_below (self->random, count)] : -1;
}

void mw_carve_backtracker (MwRoomGrid *rooms);
void mw_carve_binary_tree (MwRoomGrid *rooms);
void mw_carve_division (MwRoomGrid *rooms);
void mw_carve_eller (MwRoomGrid *rooms);
void mw_carve_growing_tree (MwRoomGrid *rooms);
void mw_carve_hunt_and_kill (MwRoomGrid *rooms);
void mw_carve_kruskal (MwRoomGrid *rooms);
void mw_carve_prim (MwRoomGrid *rooms);
void mw_carve_sidewinder (MwRoomGrid *rooms);
void mw_carve_wilson (MwRoomGrid *rooms);
