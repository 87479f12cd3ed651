/* A BFS from room to room, which are a quarter of the cells. The front in a maze is too thin to
 * gain from moving by words, and its turns cannot be predicted. So nothing here branches on them: a
 * room's ways and the way it was entered pick a row of a table, which is added to the queue whole.
 */
#include "solve/search/room-steps.h"

#include "solve/search/room-ways.h"

/* The queue is moved back to its start after this many visits, or more if it is longer. */
#define SHORTEST_ROUND 2048
#define N_WAYS MW_N_DIRECTIONS
#define N_CASES (N_WAYS << N_WAYS)

/* A visit is a room's index times N_WAYS, plus the way that was taken to it. */
typedef int Visits __attribute__ ((vector_size (N_WAYS * sizeof (int))));

typedef struct {
  /* A visited room's byte is cleared. */
  MwRoomWays ways;
  /* By a room's byte plus the way taken to it: what makes the next visits out of this one. */
  Visits onward[N_CASES];
  guint8 n_onward[N_CASES];
} Rooms;

static gboolean
is_room (MwCell cell)
{
  return cell.row % 2 == 1 && cell.col % 2 == 1;
}

/* The visits to the next rooms from a cell: two steps from a room, and one from a passage. */
static int
list_next_rooms (const MwRoomWays *ways, MwCell cell, int *visits)
{
  int count = 0;

  for (MwDirection way = 0; way < N_WAYS; way++) {
    MwCell next = mw_cell_step (cell, way);
    MwCell room = is_room (next) ? next : mw_cell_step (next, way);

    if (mw_grid_has_clear (ways->walls, next) && mw_grid_has_clear (ways->walls, room))
      visits[count++] = mw_room_ways_locate (ways, room) * N_WAYS + (int) way;
  }
  return count;
}

/* The cell itself, or the rooms at the ends of a passage. -1 stands for none. */
static void
find_goals (const MwRoomWays *ways, MwCell cell, int goals[2])
{
  int visits[N_WAYS];
  int count = is_room (cell) ? 0 : list_next_rooms (ways, cell, visits);

  goals[0] = goals[1] = is_room (cell) ? mw_room_ways_locate (ways, cell) : -1;
  for (int i = 0; i < count; i++)
    goals[i] = visits[i] / N_WAYS;
}

static void
fill_table (Rooms *self)
{
  for (int i = 0; i < N_CASES; i++) {
    MwDirection taken = i % N_WAYS;

    for (MwDirection way = 0; way < N_WAYS; way++) {
      MwCell step = mw_cell_step (MW_CELL (0, 0), way);

      if ((i / N_WAYS >> way & 1) && way != mw_direction_opposite (taken))
        self->onward[i][self->n_onward[i]++] =
            (step.row * self->ways.down + step.col) * N_WAYS + (int) way - (int) taken;
    }
  }
}

/* In rooms, from the first ones after @from. One loop runs over all steps, since the end of a loop
 * for each would be mispredicted. */
static int
search (Rooms *self, MwCell from, MwCell to, GCancellable *cancellable)
{
  g_autofree int *queue = g_new (int, N_WAYS);
  gsize length = list_next_rooms (&self->ways, from, queue);
  gsize step_end = length;
  int steps = 0;
  int goals[2];

  find_goals (&self->ways, to, goals);
  while (length > 0 && !g_cancellable_is_cancelled (cancellable)) {
    gsize round = MAX (length, SHORTEST_ROUND);
    gsize head = 0;

    queue = g_renew (int, queue, length + round * N_WAYS);
    while (head < length && head < round) {
      guint visit = queue[head++];
      int room = (int) (visit / N_WAYS);
      guint8 *byte = mw_room_ways_at (&self->ways, room);
      guint choice = *byte + visit % N_WAYS;
      Visits next = self->onward[choice] + (int) visit;

      if (room == goals[0] || room == goals[1])
        return steps;
      *byte = 0;
      memcpy (queue + length, &next, sizeof next);
      length += self->n_onward[choice];
      steps += head == step_end;
      step_end = head == step_end ? length : step_end;
    }
    length -= head;
    step_end -= head;
    memmove (queue, queue + head, sizeof *queue * length);
  }
  return MW_NO_ROUTE;
}

gboolean
mw_rooms_count_steps (const MwGrid *walls, MwCell from, MwCell to, GCancellable *cancellable,
                      int *steps)
{
  Rooms rooms = { 0 };

  if (ABS (from.row - to.row) + ABS (from.col - to.col) <= 1 || !mw_room_ways_can_hold (walls))
    return FALSE;
  rooms.ways = mw_room_ways_begin (walls, from);
  fill_table (&rooms);
  *steps = search (&rooms, from, to, cancellable);
  if (*steps != MW_NO_ROUTE)
    *steps = (is_room (from) ? 2 : 1) + 2 * *steps + !is_room (to);
  mw_room_ways_clear (&rooms.ways);
  return TRUE;
}
