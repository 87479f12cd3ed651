/* A BFS from room to room, which are a quarter of the cells. The front in a maze is too thin to
 * gain from moving by words, and its turns cannot be predicted. So nothing here branches on them: a
 * room's ways and the way it was entered pick a row of a table, which is added to the queue whole.
 */
#include "solve/room-steps.h"

#include "core/grid-private.h"
#include "core/memory.h"

#define EVEN_BITS ((guint64) 0x5555555555555555U)
#define ROOMS_IN_WORD 32
#define MOST_WORDS (MW_MAX_SIDE / 64 + 1)
/* The queue is moved back to its start after this many visits, or more if it is longer. */
#define SHORTEST_ROUND 2048

/* Opposites differ in the lowest bit. */
enum {
  NORTH,
  SOUTH,
  WEST,
  EAST,
  N_WAYS
};

/* A visit is a room's index times N_WAYS, plus the way that was taken to it. */
typedef int Visits __attribute__ ((vector_size (N_WAYS * sizeof (int))));

#define N_CASES (N_WAYS << N_WAYS)

typedef struct {
  /* For each room N_WAYS times the bits of its open ways; 0 for wall, margin and visited rooms. */
  guint8 *ways;
  int down;
  /* By a room's byte plus the way taken to it: what makes the next visits out of this one. */
  Visits onward[N_CASES];
  guint8 n_onward[N_CASES];
} Rooms;

static gboolean
has_rooms (const MwGrid *walls)
{
  for (int row = 0; row < walls->rows; row += 2) {
    const guint64 *words = mw_grid_words (walls, row);
    guint64 floor = mw_grid_clear_bits (walls, row, walls->stride - 1);

    for (int word = 0; word < walls->stride - 1; word++)
      floor |= ~words[word];
    if (floor & EVEN_BITS)
      return FALSE;
  }
  return TRUE;
}

/* The room that a cell is, or the only one that it leads to, as a gap in the border does. */
static MwCell
find_room (const MwGrid *walls, MwCell cell)
{
  MwCell room = cell.row % 2 == 1 && cell.col % 2 == 1 ? cell : MW_NO_CELL;
  int count = mw_cell_is_set (room);

  for (MwDirection direction = 0; (cell.row + cell.col) % 2 == 1 && direction < MW_N_DIRECTIONS;
       direction++) {
    MwCell next = mw_cell_step (cell, direction);

    if (mw_rect_contains (mw_grid_bounds (walls), next) && !mw_grid_get (walls, next)) {
      room = next;
      count++;
    }
  }
  return count == 1 ? room : MW_NO_CELL;
}

static int
locate (const Rooms *self, MwCell room)
{
  return (room.row / 2 + 1) * self->down + room.col / 2;
}

/* The floor of a row, which may lie past the last, and a word of wall after it. */
static void
copy_floor (const MwGrid *walls, int row, guint64 *restrict floor)
{
  int n_words = row < walls->rows ? walls->stride : 0;
  const guint64 *words = n_words > 0 ? mw_grid_words (walls, row) : NULL;

  memset (floor, 0, sizeof *floor * (walls->stride + 1));
  for (int word = 0; word < n_words; word++)
    floor[word] = ~words[word];
  if (n_words > 0)
    floor[n_words - 1] = mw_grid_clear_bits (walls, row, n_words - 1);
}

/* Gives each pair of bits a byte. */
static inline guint32
spread_pairs (guint8 pairs)
{
  guint32 halves = (pairs | (guint32) pairs << 12) & 0x000f000fU;

  return (halves | halves << 6) & 0x03030303U;
}

/* Both loops are written so that the compiler can vectorise them. */
static void
load_row (const MwGrid *walls, int row, guint8 *restrict ways)
{
  guint64 above[MOST_WORDS], level[MOST_WORDS], below[MOST_WORDS];
  /* Two bits for each room. */
  guint64 upright[MOST_WORDS] = { 0 }, sideways[MOST_WORDS] = { 0 };
  gssize n_words = walls->stride;

  copy_floor (walls, row - 1, above);
  copy_floor (walls, row, level);
  copy_floor (walls, row + 1, below);
  for (gssize word = 0; word < n_words; word++) {
    guint64 open = (level[word] & ~EVEN_BITS) | (level[word] >> 1 & EVEN_BITS);
    guint64 north = above[word] >> 1 & EVEN_BITS;
    guint64 south = below[word] & ~EVEN_BITS;
    guint64 west = level[word] & EVEN_BITS;
    guint64 east = (level[word] >> 1 | level[word + 1] << 63) & ~EVEN_BITS;

    upright[word] = GUINT64_TO_LE ((north | south) & open);
    sideways[word] = GUINT64_TO_LE ((west | east) & open);
  }
  for (gssize byte = 0; byte < 8 * n_words; byte++) {
    guint32 four = spread_pairs (((const guint8 *) upright)[byte]) |
                   spread_pairs (((const guint8 *) sideways)[byte]) << WEST;

    four = GUINT32_TO_LE (four * N_WAYS);
    memcpy (ways + sizeof four * byte, &four, sizeof four);
  }
}

static int
offset_of (const Rooms *self, int way)
{
  return (way < WEST ? self->down : 1) * (way & 1 ? 1 : -1);
}

static void
load (Rooms *self, const MwGrid *walls)
{
  /* The margin at the end of a row is also that at the start of the next. */
  self->down = (walls->stride + 1) * ROOMS_IN_WORD;
  self->ways = mw_memory_new_zeroed ((gsize) self->down * (walls->rows / 2 + 2));
  for (int row = 1; row < walls->rows; row += 2)
    load_row (walls, row, self->ways + locate (self, MW_CELL (row, 1)));
  for (int i = 0; i < N_CASES; i++) {
    int taken = i % N_WAYS;

    for (int way = 0; way < N_WAYS; way++)
      if ((i / N_WAYS >> way & 1) && way != (taken ^ 1))
        self->onward[i][self->n_onward[i]++] = offset_of (self, way) * N_WAYS + way - taken;
  }
}

/* In rooms. One loop runs over all steps, since the end of a loop for each would be mispredicted.
 */
static int
search (Rooms *self, int from, int to, GCancellable *cancellable)
{
  g_autofree int *queue = g_new (int, N_WAYS);
  guint8 *ways = self->ways;
  gsize length = 0;
  gsize step_end;
  int steps = 1;

  for (int way = 0; way < N_WAYS; way++)
    if (ways[from] / N_WAYS >> way & 1)
      queue[length++] = (from + offset_of (self, way)) * N_WAYS + way;
  ways[from] = 0;
  for (step_end = length; length > 0 && !g_cancellable_is_cancelled (cancellable);) {
    gsize round = MAX (length, SHORTEST_ROUND);
    gsize head = 0;

    queue = g_renew (int, queue, length + round * N_WAYS);
    while (head < length && head < round) {
      guint visit = queue[head++];
      guint room = visit / N_WAYS;
      guint choice = ways[room] + visit % N_WAYS;
      Visits next = self->onward[choice] + (int) visit;

      if (room == (guint) to)
        return steps;
      ways[room] = 0;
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
  MwCell first = find_room (walls, from);
  MwCell last = find_room (walls, to);
  Rooms rooms = { 0 };

  if (!mw_cell_is_set (first) || !mw_cell_is_set (last) || mw_cell_equal (first, last) ||
      !has_rooms (walls))
    return FALSE;
  load (&rooms, walls);
  *steps = search (&rooms, locate (&rooms, first), locate (&rooms, last), cancellable);
  if (*steps != MW_NO_ROUTE)
    *steps = 2 * *steps + !mw_cell_equal (first, from) + !mw_cell_equal (last, to);
  g_free (rooms.ways);
  return TRUE;
}
