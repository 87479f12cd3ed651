#include "solve/wave.h"

#include "core/grid-private.h"

/* A square is a word with a byte for each row. */
#define LEFT_COLUMN ((guint64) 0x0101010101010101U)
#define RIGHT_COLUMN ((guint64) 0x8080808080808080U)
#define CHECKERBOARD ((guint64) 0xaa55aa55aa55aa55U)

typedef struct {
  /* Floor that has not been reached. */
  guint64 open;
  /* This frontier and the next. Each step changes colour on a checkerboard, so they never mix. */
  guint64 front;
} Square;

typedef struct {
  gssize square;
  guint64 cells;
} Entry;

struct MwWave {
  /* With a margin of closed squares. */
  Square *squares;
  gssize stride;
  Entry origin;
  /* The colour that the frontier is on. */
  guint64 colour;
  int steps;
  /* The frontiers of this advance, one after the other, and where each of them begins. */
  Entry *log;
  gsize log_length;
  gsize log_capacity;
  guint32 *starts;
  gsize n_starts;
};

static void
load_squares (MwWave *self, const MwGrid *walls)
{
  for (int top = 0; top < walls->rows; top += 8) {
    for (int word = 0; word < walls->stride; word++) {
      Square *squares = self->squares + (top / 8 + 1) * self->stride + word * 8 + 1;
      guint64 rows[8] = { 0 };

      for (int i = 0; i < MIN (8, walls->rows - top); i++)
        rows[i] = mw_grid_clear_bits (walls, top + i, word);
        /* Transpose the 8 by 8 bytes by swapping ever smaller quarters. */
#pragma GCC unroll 3
      for (int half = 4; half > 0; half /= 2) {
        guint64 mask = half == 4 ? 0xffffffffU : half == 2 ? 0xffff0000ffffU : 0xff00ff00ff00ffU;

#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
          guint64 swapped = i & half ? 0 : ((rows[i] >> (8 * half)) ^ rows[i | half]) & mask;

          rows[i] ^= swapped << (8 * half);
          rows[i | half] ^= swapped;
        }
      }
      for (int i = 0; i < 8; i++)
        squares[i].open = rows[i];
    }
  }
}

/* Adds open @cells to the next frontier, and lists their square if it is not listed yet. */
static inline Entry *
reach (Square *squares, gssize index, guint64 cells, guint64 next_colour, Entry *end)
{
  guint64 before = squares[index].front;

  squares[index].open ^= cells;
  squares[index].front = before | cells;
  end->square = index;
  return end + ((cells != 0) & ((before & next_colour) == 0));
}

static inline Entry *
step (Square *squares, gssize stride, guint64 colour, Entry *entry, Entry *stop)
{
  Entry *end = stop;

  for (; entry < stop; entry++) {
    gssize at = entry->square;
    guint64 cells = squares[at].front & colour;
    guint64 inside =
        (cells << 8 | cells >> 8 | (cells & ~RIGHT_COLUMN) << 1 | (cells & ~LEFT_COLUMN) >> 1) &
        squares[at].open;
    guint64 left = (cells & LEFT_COLUMN) << 7 & squares[at - 1].open;
    guint64 right = (cells & RIGHT_COLUMN) >> 7 & squares[at + 1].open;
    guint64 up = cells << 56 & squares[at - stride].open;
    guint64 down = cells >> 56 & squares[at + stride].open;

    entry->cells = cells;
    squares[at].front ^= cells;
    end = reach (squares, at, inside, ~colour, end);
    if (left != 0)
      end = reach (squares, at - 1, left, ~colour, end);
    if (right != 0)
      end = reach (squares, at + 1, right, ~colour, end);
    if (up != 0)
      end = reach (squares, at - stride, up, ~colour, end);
    if (down != 0)
      end = reach (squares, at + stride, down, ~colour, end);
  }
  return end;
}

static void
make_room (MwWave *self, gsize length)
{
  if (length <= self->log_capacity)
    return;
  self->log_capacity = 2 * length;
  self->log = g_renew (Entry, self->log, self->log_capacity);
  self->starts = g_renew (guint32, self->starts, self->log_capacity);
}

static gsize
frontier_start (const MwWave *self)
{
  return self->starts[self->n_starts - 1];
}

MwWave *
mw_wave_new (const MwGrid *walls, MwCell origin)
{
  MwWave *self = g_new0 (MwWave, 1);

  self->stride = walls->stride * 8 + 1;
  self->squares = g_new0 (Square, self->stride * ((walls->rows + 7) / 8 + 2) + 1);
  load_squares (self, walls);
  self->origin = (Entry){ (origin.row / 8 + 1) * self->stride + origin.col / 8 + 1,
                          (guint64) 1 << (origin.row % 8 * 8 + origin.col % 8) };
  self->colour = self->origin.cells & CHECKERBOARD ? CHECKERBOARD : ~CHECKERBOARD;
  self->squares[self->origin.square].open ^= self->origin.cells;
  self->squares[self->origin.square].front = self->origin.cells;
  make_room (self, 16);
  self->log[self->log_length++] = self->origin;
  self->starts[self->n_starts++] = 0;
  return self;
}

void
mw_wave_free (MwWave *self)
{
  g_free (self->squares);
  g_free (self->log);
  g_free (self->starts);
  g_free (self);
}

void
mw_wave_advance (MwWave *self, gsize budget)
{
  gsize length = self->log_length - frontier_start (self);
  guint64 colour = self->colour;
  gsize n_starts = 1;
  gsize start = 0;

  memmove (self->log, self->log + frontier_start (self), sizeof (Entry) * length);
  make_room (self, budget);
  for (; start < length && start < budget; colour = ~colour) {
    gsize next;

    /* Each square lists at most itself and its four neighbours. */
    make_room (self, length + 5 * (length - start) + 1);
    next = step (self->squares, self->stride, colour, self->log + start, self->log + length) -
           self->log;
    self->starts[n_starts++] = start = length;
    length = next;
  }
  for (gsize i = start; i < length; i++)
    self->log[i].cells = self->squares[self->log[i].square].front;
  self->colour = colour;
  self->steps += (int) n_starts - 1;
  self->n_starts = n_starts;
  self->log_length = length;
}

gboolean
mw_wave_retreat (MwWave *self)
{
  if (self->n_starts == 1)
    return FALSE;
  for (; self->log_length > frontier_start (self); self->log_length--)
    self->squares[self->log[self->log_length - 1].square].open |=
        self->log[self->log_length - 1].cells;
  self->n_starts--;
  self->steps--;
  return TRUE;
}

int
mw_wave_get_steps (const MwWave *self)
{
  return self->steps;
}

gboolean
mw_wave_has_died (const MwWave *self)
{
  return frontier_start (self) == self->log_length;
}

gboolean
mw_wave_has_met (const MwWave *self, const MwWave *other)
{
  /* Unless it has passed the other's origin, the frontier holds a cell of a shortest route. */
  for (gsize i = frontier_start (self); i < self->log_length; i++)
    if (self->log[i].cells & ~other->squares[self->log[i].square].open)
      return TRUE;
  return (self->squares[other->origin.square].open & other->origin.cells) == 0;
}
