/* A maze of rooms as a byte for each room. Its cells at even rows and columns are all wall, those
 * at odd ones are the rooms, and the others are passages. */
#pragma once

#include "core/grid.h"

typedef struct {
  const MwGrid *walls;
  /* A room's byte is MW_N_DIRECTIONS times the bits of its open directions; 0 for wall and for the
   * margin round the maze. */
  guint8 *bytes;
  /* From a room to the one below. */
  int down;
  /* Only these bytes are filled in, since a search may end long before it has seen every row. */
  int first_loaded;
  int n_loaded;
} MwRoomWays;

gboolean mw_room_ways_can_hold (const MwGrid *walls);

/* Loading spreads from the row of @origin. */
MwRoomWays mw_room_ways_begin (const MwGrid *walls, MwCell origin);
void mw_room_ways_load_up_to (MwRoomWays *self, int room);
void mw_room_ways_clear (MwRoomWays *self);

static inline int
mw_room_ways_locate (const MwRoomWays *self, MwCell room)
{
  return (room.row / 2 + 1) * self->down + room.col / 2;
}

static inline guint8 *
mw_room_ways_at (MwRoomWays *self, int room)
{
  if (G_UNLIKELY ((guint) (room - self->first_loaded) >= (guint) self->n_loaded))
    mw_room_ways_load_up_to (self, room);
  return self->bytes + room;
}
