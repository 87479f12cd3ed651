#include "solve/wave.h"

#include "solve/squares.h"

#define LEFT_COLUMN ((guint64) 0x0101010101010101U)
#define RIGHT_COLUMN ((guint64) 0x8080808080808080U)
#define CHECKERBOARD ((guint64) 0xaa55aa55aa55aa55U)
/* A square lists at most itself and its four neighbours, and writes one entry ahead. */
#define MOST_LISTED 6

/* A square's front holds this step's places and the next's. Each step changes colour on a
 * checkerboard, so they never mix. */
typedef struct {
  int square;
  int step;
  guint64 places;
} Entry;

struct MwWave {
  MwSquares squares;
  Entry origin;
  /* The colour of the places after an even number of steps. */
  guint64 colour;
  int steps;
  /* The fronts of this advance in order, of which the last begins at `front`. */
  Entry *log;
  gsize front;
  gsize length;
  gsize capacity;
};

/* Adds open @places to the next front, and lists their square if it is not listed yet. */
static inline Entry *
reach (guint64 *words, int square, guint64 places, guint64 colour, int step, Entry *end)
{
  guint64 before = words[square + MW_SQUARE_FRONT];

  words[square + MW_SQUARE_OPEN] ^= places;
  words[square + MW_SQUARE_FRONT] = before | places;
  end->square = square;
  end->step = step;
  return end + ((places != 0) & ((before & ~colour) == 0));
}

static inline Entry *
spread (guint64 *words, int down, guint64 colour, Entry *entry, Entry *end)
{
  const int across = MW_SQUARE_WORDS;
  int at = entry->square;
  int step = entry->step + 1;
  guint64 front = words[at + MW_SQUARE_FRONT];
  guint64 places = front & colour;
  guint64 inside =
      (places << 8 | places >> 8 | (places & ~RIGHT_COLUMN) << 1 | (places & ~LEFT_COLUMN) >> 1) &
      words[at];
  guint64 left = (places & LEFT_COLUMN) << 7 & words[at - across];
  guint64 right = (places & RIGHT_COLUMN) >> 7 & words[at + across];
  guint64 above = places << 56 & words[at - down];
  guint64 below = places >> 56 & words[at + down];

  entry->places = places;
  words[at + MW_SQUARE_FRONT] = front ^ places ^ inside;
  words[at] ^= inside;
  if (inside != 0 && front == places)
    *end++ = (Entry){ at, step };
  if (left != 0)
    end = reach (words, at - across, left, colour, step, end);
  if (right != 0)
    end = reach (words, at + across, right, colour, step, end);
  if (above != 0)
    end = reach (words, at - down, above, colour, step, end);
  if (below != 0)
    end = reach (words, at + down, below, colour, step, end);
  return end;
}

/* One loop over all steps, since a loop for each would be mispredicted whenever a thin front forks.
 * It stops after @most entries, before @last_step, or when the log is full. */
static void
fill_log (MwWave *self, gsize most, int last_step)
{
  guint64 *words = self->squares.words;
  int down = self->squares.down;
  guint64 colour = self->colour;
  Entry *entry = self->log + self->front;
  Entry *end = self->log + self->length;
  const Entry *stop = entry + MIN (most, (self->capacity - self->length) / MOST_LISTED);

  for (; entry < stop && entry < end && entry->step < last_step; entry++)
    end = spread (words, down, colour ^ -(guint64) (entry->step & 1), entry, end);
  self->front = entry - self->log;
  self->length = end - self->log;
}

static void
run (MwWave *self, gsize most, int last_step)
{
  while (self->front < MIN (self->length, most) && self->log[self->front].step < last_step) {
    if (self->capacity - self->length < self->capacity / 4) {
      self->capacity *= 2;
      self->log = g_renew (Entry, self->log, self->capacity);
    }
    fill_log (self, most - self->front, last_step);
  }
}

MwWave *
mw_wave_new (const MwGrid *walls, MwCell origin)
{
  MwWave *self = g_new0 (MwWave, 1);

  self->squares = mw_squares_load (walls);
  self->origin.square = mw_squares_locate (&self->squares, origin, &self->origin.places);
  self->colour = self->origin.places & CHECKERBOARD ? CHECKERBOARD : ~CHECKERBOARD;
  self->squares.words[self->origin.square + MW_SQUARE_OPEN] ^= self->origin.places;
  self->squares.words[self->origin.square + MW_SQUARE_FRONT] = self->origin.places;
  self->capacity = 128;
  self->log = g_new (Entry, self->capacity);
  self->log[self->length++] = self->origin;
  return self;
}

void
mw_wave_free (MwWave *self)
{
  g_free (self->squares.words);
  g_free (self->log);
  g_free (self);
}

void
mw_wave_advance (MwWave *self, gsize budget)
{
  self->length -= self->front;
  memmove (self->log, self->log + self->front, sizeof (Entry) * self->length);
  self->front = 0;
  run (self, budget, G_MAXINT);
  self->steps = self->front > 0 ? self->log[self->front - 1].step + 1 : self->steps;
  run (self, G_MAXSIZE, self->steps);
  for (gsize i = self->front; i < self->length; i++)
    self->log[i].places = self->squares.words[self->log[i].square + MW_SQUARE_FRONT];
}

gboolean
mw_wave_retreat (MwWave *self)
{
  if (self->front == 0)
    return FALSE;
  for (; self->length > self->front; self->length--)
    self->squares.words[self->log[self->length - 1].square] |= self->log[self->length - 1].places;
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
  /* Unless it has passed the other's origin, the front holds a place of a shortest route. */
  for (gsize i = self->front; i < self->length; i++)
    if (self->log[i].places & ~other->squares.words[self->log[i].square])
      return TRUE;
  return (self->squares.words[other->origin.square] & other->origin.places) == 0;
}
