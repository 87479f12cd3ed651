/* The changes that are tried. They need not be good ones: the patterns sort that out. */
#include "generate/alike/layout.h"

/* In cells. */
#define LONGEST_DIG 14
#define LONGEST_FILL 24
#define LONGEST_STUB 3
/* A corridor that is moved is dug again within this many rows and columns. */
#define NEARBY 3
#define TRIES_TO_DIG 12
#define TRIES_TO_MEND 24
#define LARGEST_MOVED 64

G_STATIC_ASSERT ((2 * LONGEST_DIG + LONGEST_FILL + 2 * TRIES_TO_MEND) * MW_MAX_IMAGES <=
                 MW_LARGEST_CHANGE);
G_STATIC_ASSERT ((2 * LARGEST_MOVED + 2 * TRIES_TO_MEND) * MW_MAX_IMAGES <= MW_LARGEST_CHANGE);

static const MwSite *
get_site (const MwLayout *self, int cell)
{
  return &self->likeness->sites[cell];
}

static gboolean
allows (const MwLayout *self, MwFeatures features)
{
  return (self->likeness->features & features) != 0;
}

static int
pick_cell (const MwLayout *self, MwRandom *random)
{
  const GArray *cells = self->likeness->free_cells;

  return g_array_index (cells, int, mw_random_below (random, (int) cells->len));
}

static MwDirection
pick_turn (MwDirection direction, MwRandom *random)
{
  return (direction ^ MW_UP) ^ mw_random_below (random, 2);
}

/* A quick look at what the patterns would forbid in any case. */
static gboolean
has_room (const MwLayout *self, int cell, MwDirection direction)
{
  for (int side = 0; side < 2 && !allows (self, MW_HAS_OPEN_FLOOR); side++) {
    int beside = get_site (self, cell)->next[direction ^ MW_UP ^ side];

    if (!mw_layout_is_solid (self, beside) ||
        (!allows (self, MW_HAS_THIN_WALL) &&
         !mw_layout_is_solid (self, get_site (self, beside)->next[direction ^ MW_UP ^ side])))
      return FALSE;
  }
  return TRUE;
}

/* From a wall that faces the floor, straight on or round one corner, to the next floor. */
static gboolean
dig (MwLayout *self, int cell, MwRandom *random)
{
  int path[LONGEST_DIG];
  int length = 0;
  MwDirection direction = mw_random_below (random, MW_N_DIRECTIONS);
  int turn = mw_random_below (random, 3) == 0 ? 2 + mw_random_below (random, 5) : 0;
  int stop = allows (self, MW_HAS_DEAD_END | MW_HAS_OPEN_FLOOR) && mw_random_below (random, 3) == 0
                 ? 1 + mw_random_below (random, LONGEST_STUB)
                 : 0;

  for (int i = 0;
       i < MW_N_DIRECTIONS && mw_layout_is_solid (self, get_site (self, cell)->next[direction ^ 1]);
       i++)
    direction = (direction + 1) % MW_N_DIRECTIONS;
  if (mw_layout_is_solid (self, get_site (self, cell)->next[direction ^ 1]))
    return FALSE;
  for (; mw_layout_is_solid (self, cell) && (stop == 0 || length < stop);
       cell = get_site (self, cell)->next[direction]) {
    if (length == LONGEST_DIG || !get_site (self, cell)->is_free ||
        !has_room (self, cell, direction))
      return FALSE;
    path[length++] = cell;
    direction = length == turn ? pick_turn (direction, random) : direction;
  }
  for (int i = 0; i < length; i++)
    mw_layout_set (self, path[i], FALSE);
  return length > 0;
}

static gboolean
fill_corridor (MwLayout *self, int cell)
{
  int length = mw_layout_list_corridor (self, cell, LONGEST_FILL);

  for (int i = 0; i < length; i++)
    if (length > LONGEST_FILL || !get_site (self, self->queue[i])->is_free)
      return FALSE;
  for (int i = 0; i < length; i++)
    mw_layout_set (self, self->queue[i], TRUE);
  return length > 0;
}

static gboolean
fill_stub (MwLayout *self, int cell, MwRandom *random)
{
  MwDirection direction = mw_random_below (random, MW_N_DIRECTIONS);

  for (int left = 1 + mw_random_below (random, LONGEST_STUB);
       left > 0 && get_site (self, cell)->is_free && !mw_layout_is_solid (self, cell); left--) {
    mw_layout_set (self, cell, TRUE);
    cell = get_site (self, cell)->next[direction];
  }
  return TRUE;
}

int
mw_layout_pick_near (const MwLayout *self, int n_cells, int reach, MwRandom *random)
{
  int cell = self->changed[mw_random_below (random, n_cells)];

  cell += (mw_random_below (random, 2 * reach + 1) - reach) * self->likeness->stride;
  return cell + mw_random_below (random, 2 * reach + 1) - reach;
}

static gboolean
dig_nearby (MwLayout *self, int n_filled, MwRandom *random)
{
  for (int i = 0; i < TRIES_TO_DIG; i++) {
    int cell = mw_layout_pick_near (self, n_filled, NEARBY, random);

    if (cell >= 0 && cell < self->likeness->size && get_site (self, cell)->is_free &&
        mw_layout_is_solid (self, cell) && dig (self, cell, random))
      return TRUE;
  }
  return FALSE;
}

/* By one of the eight turns and flips of a square. */
static MwCell
turn (MwCell offset, int way)
{
  MwCell flipped = MW_CELL (way & 1 ? -offset.row : offset.row, way & 2 ? -offset.col : offset.col);

  return way & 4 ? MW_CELL (flipped.col, flipped.row) : flipped;
}

/* On open ground, a wall that is taken down cell by cell never comes back in its shape. A piece
 * that leans on the border or lies on a mirror can only slide along that. */
static gboolean
move_piece (MwLayout *self, int cell, MwRandom *random)
{
  const MwLikeness *likeness = self->likeness;
  int size = mw_layout_list_piece (self, cell, LARGEST_MOVED);
  MwCell from = mw_likeness_get_cell (likeness, cell);
  MwCell to = mw_likeness_get_cell (likeness, pick_cell (self, random));
  int way = mw_random_below (random, 2) ? mw_random_below (random, 8) : 0;
  int places[LARGEST_MOVED];

  if (size > LARGEST_MOVED)
    return FALSE;
  if (mw_random_below (random, 2))
    to = mw_random_below (random, 2) ? MW_CELL (from.row, to.col) : MW_CELL (to.row, from.col);
  for (int i = 0; i < size; i++) {
    MwCell place = mw_cell_add (
        to, turn (mw_cell_subtract (mw_likeness_get_cell (likeness, self->queue[i]), from), way));

    places[i] = mw_likeness_get_index (likeness, place);
    if (!mw_level_contains (likeness->example, place) || !get_site (self, places[i])->is_free)
      return FALSE;
  }
  for (int i = 0; i < size; i++)
    mw_layout_set (self, self->queue[i], FALSE);
  for (int i = 0; i < size; i++)
    mw_layout_set (self, places[i], TRUE);
  return TRUE;
}

/* The cell at that @place, from 0 to 8, of the three by three around another. */
static int
get_around (const MwLayout *self, int cell, int place)
{
  return cell + (place / 3 - 1) * self->likeness->stride + place % 3 - 1;
}

/* A cell beside the change whose pattern is forbidden, or -1. */
static int
find_forbidden (const MwLayout *self, MwRandom *random)
{
  int first = mw_random_below (random, 9 * self->n_changed);

  for (int i = 0; i < 9 * self->n_changed; i++) {
    int place = (first + i) % (9 * self->n_changed);
    int cell = get_around (self, self->changed[place / 9], place % 9);

    if (mw_layout_is_forbidden (self, cell))
      return cell;
  }
  return -1;
}

void
mw_layout_mend (MwLayout *self, MwRandom *random)
{
  for (int i = 0; i < TRIES_TO_MEND && self->counts.n_forbidden > self->counts_before.n_forbidden;
       i++) {
    int forbidden = find_forbidden (self, random);
    int cell = get_around (self, forbidden, mw_random_below (random, 9));
    int n_before = self->counts.n_forbidden;
    int n_changed = self->n_changed;

    if (!get_site (self, cell)->is_free)
      continue;
    mw_layout_set (self, cell, !mw_layout_is_solid (self, cell));
    if (self->counts.n_forbidden >
        n_before + (mw_random_below (random, 4) == 0) * get_site (self, cell)->n_images) {
      mw_layout_set (self, cell, !mw_layout_is_solid (self, cell));
      self->n_changed = n_changed;
    }
  }
}

gboolean
mw_layout_change (MwLayout *self, MwRandom *random)
{
  int cell = pick_cell (self, random);
  int n_filled;

  mw_layout_begin_change (self);
  if (self->likeness->corridor_width > 1)
    return mw_layout_change_wide (self, cell, random);
  if (mw_layout_is_solid (self, cell))
    return self->likeness->is_open_ground && mw_random_below (random, 3) > 0
               ? move_piece (self, cell, random)
               : dig (self, cell, random);
  if (!(allows (self, MW_HAS_DEAD_END | MW_HAS_OPEN_FLOOR) && mw_random_below (random, 2)
            ? fill_stub (self, cell, random)
            : fill_corridor (self, cell)))
    return FALSE;
  n_filled = self->n_changed;
  for (int n_digs = mw_random_below (random, 3); n_digs > 0 && dig_nearby (self, n_filled, random);)
    n_digs--;
  return TRUE;
}
