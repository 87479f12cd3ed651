#include "solve/search/room-ways.h"

#include "core/grid-private.h"
#include "core/memory.h"

#define EVEN_BITS ((guint64) 0x5555555555555555U)
#define ROOMS_IN_WORD 32
#define MOST_WORDS (MW_MAX_SIDE / 64 + 1)

/* The floor of a row, which may lie outside the grid, and a word of wall after it. */
static void
copy_floor (const MwGrid *walls, int row, guint64 *restrict floor)
{
  int n_words = row >= 0 && row < walls->rows ? walls->stride : 0;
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
load_row (const MwGrid *walls, int row, guint8 *restrict bytes)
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
    guint64 up = above[word] >> 1 & EVEN_BITS;
    guint64 down = below[word] & ~EVEN_BITS;
    guint64 left = level[word] & EVEN_BITS;
    guint64 right = (level[word] >> 1 | level[word + 1] << 63) & ~EVEN_BITS;

    upright[word] = GUINT64_TO_LE ((up | down) & open);
    sideways[word] = GUINT64_TO_LE ((left | right) & open);
  }
  for (gssize byte = 0; byte < 8 * (n_words + 1); byte++) {
    guint32 four = spread_pairs (((const guint8 *) sideways)[byte]) << MW_LEFT |
                   spread_pairs (((const guint8 *) upright)[byte]) << MW_UP;

    four = GUINT32_TO_LE (four * MW_N_DIRECTIONS);
    memcpy (bytes + sizeof four * byte, &four, sizeof four);
  }
}

gboolean
mw_room_ways_can_hold (const MwGrid *walls)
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

MwRoomWays
mw_room_ways_begin (const MwGrid *walls, MwCell origin)
{
  /* The margin at the end of a row is also that at the start of the next. */
  MwRoomWays self = { walls, .down = (walls->stride + 1) * ROOMS_IN_WORD };

  self.bytes = mw_memory_new ((gsize) self.down * (walls->rows / 2 + 2));
  self.first_loaded = mw_room_ways_locate (&self, MW_CELL (origin.row, 0));
  return self;
}

void
mw_room_ways_load_up_to (MwRoomWays *self, int room)
{
  while (room < self->first_loaded || room >= self->first_loaded + self->n_loaded) {
    int next = self->first_loaded + (room < self->first_loaded ? -self->down : self->n_loaded);

    load_row (self->walls, next / self->down * 2 - 1, self->bytes + next);
    self->first_loaded = MIN (self->first_loaded, next);
    self->n_loaded += self->down;
  }
}

void
mw_room_ways_clear (MwRoomWays *self)
{
  g_clear_pointer (&self->bytes, g_free);
}
