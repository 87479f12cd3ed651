#include "solve/search/wave.h"

#include "core/movement.h"
#include "solve/search/squares.h"

#define LEFT_COLUMN ((guint64) 0x0101010101010101U)
#define RIGHT_COLUMN ((guint64) 0x8080808080808080U)

/* An ordinary square's cells step into it and its four neighbours. Special cells go anywhere. */
#define MOST_ENTRIES_FOR_SQUARE 5
#define MOST_ENTRIES_FOR_SPECIAL_SQUARE (MOST_ENTRIES_FOR_SQUARE + 64 * MW_N_DIRECTIONS)

/* The cells of one square that were first reached at one step. */
typedef struct {
  int square;
  int step;
  guint64 cells;
} Entry;

struct MwWave {
  const MwLevel *level;
  const MwGrid *special;
  gboolean is_backwards;
  MwSquares squares;
  /* For each square, whether it has a special cell; or NULL. */
  guint8 *has_special;

  Entry origin;
  int steps;
  /* The entries of this advance, by step. Those from `front` on have not been moved yet. */
  Entry *log;
  guint front;
  guint length;
  guint capacity;
};

/* Adds open @cells to their square's entry for that @step, and returns the log's new length. */
static inline guint
reach (MwSquare *squares, Entry *log, guint length, int at, int step, guint64 cells)
{
  MwSquare *square = &squares[at];

  if (cells == 0)
    return length;
  square->open ^= cells;
  if (square->step == step) {
    log[square->entry].cells |= cells;
    return length;
  }
  square->step = step;
  square->entry = length;
  log[length] = (Entry){ at, step, cells };
  return length + 1;
}

G_ALWAYS_INLINE static inline guint
shift (MwSquare *squares, int down, Entry *log, guint length, Entry from)
{
  int at = from.square;
  int step = from.step + 1;
  guint64 cells = from.cells;
  guint64 inside =
      cells << 8 | cells >> 8 | (cells & ~RIGHT_COLUMN) << 1 | (cells & ~LEFT_COLUMN) >> 1;
  guint64 left = (cells & LEFT_COLUMN) << 7 & squares[at - 1].open;
  guint64 right = (cells & RIGHT_COLUMN) >> 7 & squares[at + 1].open;
  guint64 above = cells << 56 & squares[at - down].open;
  guint64 below = cells >> 56 & squares[at + down].open;

  length = reach (squares, log, length, at, step, inside & squares[at].open);
  length = reach (squares, log, length, at - 1, step, left);
  length = reach (squares, log, length, at + 1, step, right);
  length = reach (squares, log, length, at - down, step, above);
  return reach (squares, log, length, at + down, step, below);
}

/* Moves entries up to position @stop, @last_step or a square with special cells. One loop runs over
 * all steps, since the end of a loop for each would be mispredicted whenever a thin front forks. */
static void
move_ordinary_squares (MwWave *self, guint stop, int last_step)
{
  MwSquare *squares = self->squares.items;
  const guint8 *has_special = self->has_special;
  const int down = self->squares.down;
  Entry *log = self->log;
  guint front = self->front;
  guint length = self->length;

  for (; front < stop && front < length && log[front].step < last_step &&
         (has_special == NULL || !has_special[log[front].square]);
       front++)
    length = shift (squares, down, log, length, log[front]);
  self->front = front;
  self->length = length;
}

/* Where a step in that direction goes or, backwards, comes from; or MW_NO_CELL. */
static MwCell
follow_rule (const MwWave *self, MwCell cell, MwDirection direction)
{
  MwCell from = self->is_backwards ? mw_level_step_back (self->level, cell, direction) : cell;
  MwCell to;

  if (!mw_cell_is_set (from) || !mw_level_step (self->level, MW_PLAYER, 0, from, direction, &to))
    return MW_NO_CELL;
  return !self->is_backwards ? to : mw_cell_equal (to, cell) ? from : MW_NO_CELL;
}

static void
move_special_square (MwWave *self)
{
  MwSquare *squares = self->squares.items;
  Entry from = self->log[self->front++];

  for (guint64 left = from.cells; left != 0; left &= left - 1) {
    MwCell cell = mw_squares_get_cell (&self->squares, from.square, left);

    if (!mw_grid_get (self->special, cell))
      continue;
    from.cells ^= mw_square_get_bit (cell);
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      MwCell next = follow_rule (self, cell, direction);
      int at = mw_squares_locate (&self->squares, next);

      if (mw_cell_is_set (next))
        self->length = reach (squares, self->log, self->length, at, from.step + 1,
                              mw_square_get_bit (next) & squares[at].open);
    }
  }
  self->length = shift (squares, self->squares.down, self->log, self->length, from);
}

static void
run (MwWave *self, guint stop, int last_step)
{
  while (self->front < MIN (self->length, stop) && self->log[self->front].step < last_step) {
    if (self->capacity - self->length < self->capacity / 4) {
      self->capacity *= 2;
      self->log = g_renew (Entry, self->log, self->capacity);
    }
    if (self->has_special != NULL && self->has_special[self->log[self->front].square])
      move_special_square (self);
    else
      move_ordinary_squares (
          self, MIN (stop, self->front + (self->capacity - self->length) / MOST_ENTRIES_FOR_SQUARE),
          last_step);
  }
}

MwWave *
mw_wave_new (const MwLevel *level, const MwGrid *special, MwCell origin, gboolean is_backwards)
{
  MwWave *self = g_memdup2 (
      &(MwWave){ level, special, is_backwards, mw_squares_load (level->walls) }, sizeof *self);

  self->has_special = special != NULL ? g_malloc0 (self->squares.count) : NULL;
  for (MwCell cell = MW_NO_CELL; special != NULL && mw_grid_next (special, &cell);)
    self->has_special[mw_squares_locate (&self->squares, cell)] = TRUE;

  self->origin =
      (Entry){ mw_squares_locate (&self->squares, origin), 0, mw_square_get_bit (origin) };
  self->squares.items[self->origin.square].open ^= self->origin.cells;
  /* A quarter of the log is kept free. */
  self->capacity = 4 * MOST_ENTRIES_FOR_SPECIAL_SQUARE;
  self->log = g_new (Entry, self->capacity);
  self->log[self->length++] = self->origin;
  return self;
}

void
mw_wave_free (MwWave *self)
{
  g_free (self->squares.items);
  g_free (self->has_special);
  g_free (self->log);
  g_free (self);
}

void
mw_wave_advance (MwWave *self, guint budget)
{
  self->length -= self->front;
  memmove (self->log, self->log + self->front, sizeof (Entry) * self->length);
  self->front = 0;

  run (self, budget, G_MAXINT);
  /* The step that has been begun is finished, so that the front is all at one distance. */
  self->steps = self->front > 0 ? self->log[self->front - 1].step + 1 : self->steps;
  run (self, G_MAXUINT, self->steps);
}

gboolean
mw_wave_retreat (MwWave *self)
{
  if (self->front == 0)
    return FALSE;
  for (; self->length > self->front; self->length--)
    self->squares.items[self->log[self->length - 1].square].open |=
        self->log[self->length - 1].cells;
  self->steps--;
  while (self->front > 0 && self->log[self->front - 1].step == self->steps)
    self->front--;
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
  return self->front == self->length;
}

gboolean
mw_wave_has_met (const MwWave *self, const MwWave *other)
{
  /* Unless it has passed the other's origin, the front holds a cell of a shortest route. */
  for (guint i = self->front; i < self->length; i++)
    if (self->log[i].cells & ~other->squares.items[self->log[i].square].open)
      return TRUE;
  return (self->squares.items[other->origin.square].open & other->origin.cells) == 0;
}
