/* Hadlock's search, a word of 64 cells at a time.
 *
 * Every step leads either towards the goal or away from it. A step away has to be made up for, so a
 * route is as long as the distance without walls, plus two for each such detour. The search floods
 * all that can be reached with no detour, then with one, and so on until it has the goal. Within a
 * flood the order does not matter, which is why it can take whole rows at once. */
#include "solve/search/beeline.h"

#include "core/grid-private.h"
#include "core/memory.h"
#include "solve/search/place.h"

/* In a maze it would take thousands of detours, and the wave is quicker. */
#define CELLS_FOR_EACH_DETOUR 32
#define VISITS_FOR_EACH_WORD 4
/* So it is when the words outgrow the cache: a visit then costs four times as much. */
#define MOST_WORDS (1 << 20)

typedef struct {
  /* Floor that has not been reached. */
  guint64 open;
  /* Where this flood enters, and the next, by the parity of the detours. */
  guint64 seeds[2];
} Word;

typedef struct {
  guint16 row;
  guint16 word;
} Place;

typedef struct {
  /* With a margin of closed words, which places count too. */
  Word *words;
  gssize stride;
  /* Rings of the words that have seeds. */
  Place *queues[2];
  gsize mask;
  gsize heads[2];
  gsize tails[2];
} Beeline;

static inline void
enter (Beeline *self, int parity, int row, int word, guint64 seeds)
{
  Word *at = &self->words[row * self->stride + word];

  seeds &= at->open;
  if (seeds == 0)
    return;
  if (at->seeds[parity] == 0)
    self->queues[parity][self->tails[parity]++ & self->mask] = (Place){ row, word };
  at->seeds[parity] |= seeds;
}

static inline void
visit (Beeline *self, int parity, Place place, MwCell goal)
{
  Word *at = &self->words[place.row * self->stride + place.word];
  int goal_bit = goal.col - (place.word - 1) * 64;
  guint64 up_to_goal = mw_bits_below (goal_bit + 1);
  guint64 from_goal = ~mw_bits_below (goal_bit);
  guint64 seeds = at->seeds[parity] & at->open;
  guint64 cells = mw_bits_run_right (seeds, at->open & up_to_goal) |
                  mw_bits_run_left (seeds & from_goal, at->open & from_goal);

  at->seeds[parity] = 0;
  at->open ^= cells;
  enter (self, parity ^ (place.row > goal.row), place.row + 1, place.word, cells);
  enter (self, parity ^ (place.row <= goal.row + 1), place.row - 1, place.word, cells);
  enter (self, !parity, place.row, place.word,
         (cells & up_to_goal) >> 1 | (cells & from_goal) << 1);
  enter (self, parity ^ (goal_bit < 64), place.row, place.word + 1, cells >> 63);
  enter (self, parity ^ (goal_bit >= 0), place.row, place.word - 1, cells << 63);
}

static gboolean
count_steps (const MwGrid *walls, MwCell from, MwCell to, int *steps)
{
  gssize stride = walls->stride + 1;
  gsize n_words = (gsize) stride * (walls->rows + 2) + 1;
  gsize capacity = (gsize) 1 << g_bit_storage (n_words);
  g_autofree Word *words = mw_memory_new_zeroed (sizeof (Word) * n_words);
  g_autofree Place *rings = g_new (Place, 2 * capacity);
  Beeline self = { words, stride, { rings, rings + capacity }, capacity - 1 };
  const Word *goal = &words[(to.row + 1) * stride + to.col / 64 + 1];
  gint64 work = (gint64) n_words * VISITS_FOR_EACH_WORD;

  for (int row = 0; row < walls->rows; row++) {
    const guint64 *bits = mw_grid_words (walls, row);

    for (int word = 0; word < walls->stride; word++)
      words[(row + 1) * stride + word + 1].open = ~bits[word];
    words[(row + 1) * stride + walls->stride].open =
        mw_grid_clear_bits (walls, row, walls->stride - 1);
  }
  enter (&self, 0, from.row + 1, from.col / 64 + 1, (guint64) 1 << from.col % 64);
  for (int detours = 0; detours <= (walls->rows + walls->cols) / CELLS_FOR_EACH_DETOUR && work > 0;
       detours++) {
    int parity = detours % 2;

    if (self.heads[parity] == self.tails[parity]) {
      *steps = MW_NO_ROUTE;
      return TRUE;
    }
    while (self.heads[parity] != self.tails[parity] && work-- > 0)
      visit (&self, parity, self.queues[parity][self.heads[parity]++ & self.mask], to);
    if (!(goal->open >> to.col % 64 & 1)) {
      *steps = ABS (to.row - from.row) + ABS (to.col - from.col) + 2 * detours;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
mw_beeline_count_steps (const MwGrid *walls, MwCell from, MwCell to, int *steps)
{
  return walls->rows * walls->stride <= MOST_WORDS && count_steps (walls, from, to, steps);
}
