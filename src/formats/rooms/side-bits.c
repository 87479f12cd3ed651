#include "formats/rooms/side-bits.h"

#include <glib/gi18n.h>

#include "formats/grid/naming.h"
#include "formats/rooms/rooms.h"

#define N_BITS 8
#define SAMPLED_SIDE 64
#define FEWEST_VALUES 6
#define FEWEST_PAIRS 12
/* Of the pairs of neighbours: those that may disagree, and those that must have a wall between
 * them, and a way. Numbers that tell how a wall's tile joins the next agree too, but always join.
 */
#define ODD_PERCENT 4
#define LEAST_PERCENT 10

typedef struct {
  const MwSheet *sheet;
  guint64 values[MW_MAX_SYMBOLS];
} Rooms;

typedef struct {
  int n_pairs;
  int n_set;
  int n_odd;
} Tally;

static guint64
get_value (const Rooms *self, MwCell room)
{
  return self->values[mw_sheet_get (self->sheet, room)];
}

static guint8
get_walls (const Rooms *self, const MwSides *sides, MwCell room)
{
  guint64 value = get_value (self, room);

  return value != 0 ? mw_rooms_decode (sides, (gint64) value) : MW_ALL_SIDES;
}

static MwRect
get_sample (const Rooms *self)
{
  return mw_rect_intersect (mw_sheet_bounds (self->sheet),
                            (MwRect){ 0, 0, SAMPLED_SIDE, SAMPLED_SIDE });
}

/* Returns how many values there are, or 0 unless all are numbers. */
static int
parse_values (Rooms *self)
{
  int count = 0;

  for (int i = 0; i < self->sheet->n_symbols; i++) {
    if (self->sheet->symbols[i].count == 0)
      continue;
    if (!mw_rooms_parse_value (self->sheet->symbols[i].text, &self->values[i]))
      return 0;
    count++;
  }
  return count;
}

/* Games write 0 for a solid block, whatever its neighbours say. */
static Tally
compare_neighbours (const Rooms *self, MwDirection side, guint ours, guint theirs)
{
  MwRect area = get_sample (self);
  Tally tally = { 0 };

  for (int i = 0; i < area.rows * area.cols; i++) {
    MwCell room = mw_rect_get_cell (area, i);
    guint64 value = get_value (self, room);
    guint64 next = get_value (self, mw_cell_step (room, side));

    if (value == 0 || next == 0)
      continue;
    tally.n_pairs++;
    tally.n_set += (value & ours) != 0;
    tally.n_odd += ((value & ours) != 0) != ((next & theirs) != 0);
  }
  return tally;
}

/* Sets the bits of that @side and the opposite one. */
static gboolean
find_axis (const Rooms *self, MwDirection side, MwSides *sides)
{
  Tally best = { .n_odd = G_MAXINT };

  for (int i = 0; i < N_BITS * N_BITS; i++) {
    guint ours = 1U << i / N_BITS;
    guint theirs = 1U << i % N_BITS;
    Tally tally = ours != theirs ? compare_neighbours (self, side, ours, theirs) : (Tally){ 0 };

    if (tally.n_pairs < FEWEST_PAIRS || tally.n_odd >= best.n_odd ||
        100 * MIN (tally.n_set, tally.n_pairs - tally.n_set) < LEAST_PERCENT * tally.n_pairs)
      continue;
    best = tally;
    sides->bits[side] = ours;
    sides->bits[mw_direction_opposite (side)] = theirs;
  }
  return best.n_odd <= ODD_PERCENT * best.n_pairs / 100;
}

/* It takes more ways than walls to join all rooms, and the border is mostly wall. Solid blocks
 * count for neither. */
static gboolean
is_maze (const Rooms *self, const MwSides *sides)
{
  MwRect bounds = mw_sheet_bounds (self->sheet);
  MwRect area = get_sample (self);
  /* By whether it is on the border, and whether it is a wall. */
  int counts[2][2] = { 0 };

  for (int i = 0; i < area.rows * area.cols; i++) {
    MwCell room = mw_rect_get_cell (area, i);
    guint8 walls = get_walls (self, sides, room);

    for (MwDirection side = 0; side < MW_N_DIRECTIONS && walls != MW_ALL_SIDES; side++) {
      MwCell next = mw_cell_step (room, side);

      if (!mw_rect_contains (bounds, next) || get_walls (self, sides, next) != MW_ALL_SIDES)
        counts[!mw_rect_contains (bounds, next)][walls >> side & 1]++;
    }
  }
  return counts[FALSE][FALSE] > counts[FALSE][TRUE] && counts[TRUE][TRUE] > 3 * counts[TRUE][FALSE];
}

static gboolean
guess_sides (const Rooms *self, MwSides *sides)
{
  if (!find_axis (self, MW_RIGHT, sides) || !find_axis (self, MW_DOWN, sides) ||
      ((sides->bits[MW_LEFT] | sides->bits[MW_RIGHT]) &
       (sides->bits[MW_UP] | sides->bits[MW_DOWN])))
    return FALSE;
  sides->are_open = !is_maze (self, sides);
  return is_maze (self, sides);
}

/* Whether rooms with treats have that @bit where they end on that @side, and mostly not elsewhere.
 */
static gboolean
marks_rim (const Rooms *self, const gboolean *is_treat, MwDirection side, guint bit)
{
  MwRect bounds = mw_sheet_bounds (self->sheet);
  MwRect area = get_sample (self);
  /* By whether it is on the rim, and whether it has the bit. */
  int counts[2][2] = { 0 };

  for (int i = 0; i < area.rows * area.cols; i++) {
    MwCell room = mw_rect_get_cell (area, i);
    MwCell next = mw_cell_step (room, side);

    if (is_treat[mw_sheet_get (self->sheet, room)])
      counts[!mw_rect_contains (bounds, next) || !is_treat[mw_sheet_get (self->sheet, next)]]
            [(get_value (self, room) & bit) != 0]++;
  }
  return counts[TRUE][TRUE] > 4 * counts[TRUE][FALSE] && counts[FALSE][FALSE] > counts[FALSE][TRUE];
}

/* In a hall, too few rooms have a wall between them to tell by. But there are walls against its
 * border and its blocks. Tiles with outlines look the same, but hold no treats. */
static gboolean
guess_sides_of_hall (const Rooms *self, const MwReading *reading, MwSides *sides)
{
  gboolean is_treat[MW_MAX_SYMBOLS] = { 0 };
  guint used = 0;

  for (int i = 0; i < self->sheet->n_symbols; i++)
    is_treat[i] = mw_rooms_is_named_treat (reading, self->values[i]);
  *sides = (MwSides){ 0 };
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++) {
    for (guint bit = 1; bit < 1U << N_BITS && sides->bits[side] == 0; bit <<= 1)
      sides->bits[side] = (used & bit) == 0 && marks_rim (self, is_treat, side, bit) ? bit : 0;
    if (sides->bits[side] == 0)
      return FALSE;
    used |= sides->bits[side];
  }
  return TRUE;
}

/* The bit that the legend names, or else that most of its treats have and no other rooms; or 0. */
static guint
find_treat_bit (const Rooms *self, const MwReading *reading)
{
  guint on_sides = mw_sides_get_mask (&reading->settings.sides);
  guint64 on_others = 0;
  int counts[N_BITS] = { 0 };
  int best = -1;

  for (int i = 0; i < self->sheet->n_symbols; i++) {
    on_others |= mw_rooms_is_named_treat (reading, self->values[i]) ? 0 : self->values[i];
    for (int bit = 0; bit < N_BITS; bit++)
      counts[bit] += (self->values[i] >> bit & 1) != 0 ? self->sheet->symbols[i].count : 0;
  }
  for (int bit = 0; bit < N_BITS; bit++)
    if ((on_sides >> bit & 1) == 0 &&
        ((on_others >> bit & 1) == 0 || mw_rooms_is_named_treat (reading, 1U << bit)) &&
        counts[bit] > (best >= 0 ? counts[best] : 0))
      best = bit;
  return best >= 0 ? 1U << best : 0;
}

void
mw_sides_complete (MwReading *reading, const MwSheet *sheet)
{
  g_autoptr (MwLegend) walls = mw_naming_dup_walls (reading);
  MwSides *sides = &reading->settings.sides;
  Rooms self = { sheet };
  int n_values = parse_values (&self);
  MwSides guess = { 0 };
  gboolean is_guessed =
      !mw_sides_are_set (sides) && walls == NULL && n_values >= FEWEST_VALUES &&
      !reading->options.is_fragment &&
      (guess_sides (&self, &guess) || guess_sides_of_hall (&self, reading, &guess));
  g_autofree char *text = NULL;

  if (is_guessed)
    *sides = guess;
  if (mw_sides_are_set (sides) && sides->bits[MW_SIDES_TREAT] == 0)
    sides->bits[MW_SIDES_TREAT] = find_treat_bit (&self, reading);
  if (!is_guessed)
    return;
  text = mw_sides_to_text (sides);
  mw_reading_note (
      reading,
      _ ("the values were taken for the sides of rooms, since neighbours agree about them: %s"),
      text);
}
