#include "generate/boards/wall-pieces.h"

#include "core/disjoint-sets.h"
#include "generate/boards/board-style.h"

#define MAX_BLOCKS 6
/* How often a street is closed although that makes a slab. */
#define SLAB_PERCENT 12
/* Or a bar of three blocks. Too many bars make stripes. */
#define BAR_PERCENT 20

static gboolean
is_block (const MwStreets *streets, MwCell block)
{
  return mw_rect_contains (
      (MwRect){ 0, 0, (int) streets->rows->len - 1, (int) streets->cols->len - 1 }, block);
}

static gboolean
is_closed_beside (const MwStreets *streets, MwCell block, MwDirection side)
{
  MwCell crossing = side == MW_RIGHT || side == MW_DOWN ? mw_cell_step (block, side) : block;

  return mw_streets_get (streets, crossing, side < MW_UP ? MW_DOWN : MW_RIGHT) == MW_STREET_CLOSED;
}

/* In cells, across or down. */
static int
measure_block (const MwStreets *streets, MwCell block, MwDirection direction)
{
  MwRect street = mw_streets_locate (streets, block, direction < MW_UP ? MW_RIGHT : MW_DOWN);

  return street.rows * street.cols - 2;
}

static gboolean
is_cross (const MwCell *blocks, int count)
{
  for (int centre = 0; centre < count; centre++) {
    int n_in_line = 0;

    for (int i = 0; i < count; i++)
      n_in_line += blocks[i].row == blocks[centre].row || blocks[i].col == blocks[centre].col;
    if (n_in_line == count)
      return TRUE;
  }
  return FALSE;
}

/* The blocks of the piece, or 0 if it is not a good one. A ring would outgrow any limit. */
static int
count_blocks (const MwStreets *streets, MwCell first, int most, int most_in_bar)
{
  MwCell blocks[MAX_BLOCKS] = { first };
  int parents[MAX_BLOCKS] = { 0 };
  int n_on_border = 0;
  int n_cells = 0;
  guint axes = 0;
  int count = 1;

  for (int i = 0; i < count; i++) {
    n_cells +=
        measure_block (streets, blocks[i], MW_RIGHT) * measure_block (streets, blocks[i], MW_DOWN);
    for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++) {
      MwCell next = mw_cell_step (blocks[i], side);

      if (!is_closed_beside (streets, blocks[i], side) || mw_cell_equal (next, blocks[parents[i]]))
        continue;
      n_cells += measure_block (streets, blocks[i], side ^ MW_UP);
      axes |= 1 << (side < MW_UP);
      n_on_border += !is_block (streets, next);
      if (!is_block (streets, next))
        continue;
      if (count == most)
        return 0;
      parents[count] = i;
      blocks[count++] = next;
    }
  }
  return n_on_border <= 1 && n_cells <= MW_LARGEST_PIECE && is_cross (blocks, count) &&
                 (axes == 3 || count <= most_in_bar)
             ? count + n_on_border
             : 0;
}

/* The steps from a crossing to the next junction that way, counted no further than they matter. */
static int
measure_corridor (const MwStreets *streets, MwCell crossing, MwDirection direction)
{
  int length = 0;

  while (length <= MW_LONGEST_CORRIDOR &&
         mw_streets_get (streets, crossing, direction) != MW_STREET_CLOSED) {
    MwRect street = mw_streets_locate (streets, crossing, direction);
    MwDirection back = mw_direction_opposite (direction);

    length += street.rows * street.cols - 1;
    crossing = mw_cell_step (crossing, direction);
    if (mw_streets_count_ways (streets, crossing) != 2)
      break;
    for (direction = 0;
         direction < MW_DOWN &&
         (direction == back || mw_streets_get (streets, crossing, direction) == MW_STREET_CLOSED);)
      direction++;
    if (direction == back)
      break;
  }
  return length;
}

static gboolean
is_good_crossing (const MwStreets *streets, MwCell crossing)
{
  int n_ways = mw_streets_count_ways (streets, crossing);
  int length = 0;

  for (MwDirection direction = 0; n_ways == 2 && direction < MW_N_DIRECTIONS; direction++)
    length += measure_corridor (streets, crossing, direction);
  return n_ways >= 2 && length <= MW_LONGEST_CORRIDOR;
}

/* The block before a street that runs right or down from the crossing; the other has its number. */
static MwCell
get_block_before (MwCell crossing, MwDirection direction)
{
  return mw_cell_step (crossing, direction == MW_RIGHT ? MW_UP : MW_LEFT);
}

static gboolean
is_lone_block (const MwStreets *streets, MwCell block)
{
  return is_block (streets, block) && count_blocks (streets, block, 1, 1) == 1;
}

gboolean
mw_wall_pieces_try_closing (MwStreets *streets, MwCell crossing, MwDirection direction,
                            int most_blocks, int most_in_bar)
{
  if (mw_streets_get (streets, crossing, direction) != MW_STREET_OPEN)
    return FALSE;
  mw_streets_set (streets, crossing, direction, MW_STREET_CLOSED);
  if (is_good_crossing (streets, crossing) &&
      is_good_crossing (streets, mw_cell_step (crossing, direction)) &&
      count_blocks (
          streets, is_block (streets, crossing) ? crossing : get_block_before (crossing, direction),
          most_blocks, most_in_bar) > 0)
    return TRUE;
  mw_streets_set (streets, crossing, direction, MW_STREET_OPEN);
  return FALSE;
}

/* Lone blocks are joined to something first, and then some pieces to each other. Few reach the
 * border, so that most of the outer ring survives. */
void
mw_wall_pieces_grow (MwStreets *streets, MwRandom *random)
{
  int across = ((int) streets->cols->len + 1) / 2;
  int count = 2 * (int) streets->rows->len * across;
  g_autofree int *order = mw_sets_new (count);
  int zeal = 15 + mw_random_below (random, 85);

  mw_shuffle (order, count, random);
  for (int i = 0; i < 3 * count; i++) {
    int street = order[i % count];
    int pass = i / count;
    MwCell crossing = MW_CELL (street / 2 / across, street / 2 % across);
    MwDirection direction = street % 2 ? MW_DOWN : MW_RIGHT;
    MwCell before = get_block_before (crossing, direction);
    gboolean is_on_border = !is_block (streets, crossing) || !is_block (streets, before);
    int percent;

    if (mw_streets_get (streets, crossing, direction) != MW_STREET_OPEN)
      continue;
    if (is_lone_block (streets, crossing) || is_lone_block (streets, before))
      percent = !is_on_border ? 100 : pass == 0 ? 20 : 60;
    else
      percent = pass < 2 ? 0 : is_on_border ? zeal / 4 : zeal;
    /* A lone block would rather make an L or a T than pair up. */
    if (pass == 0 && i > count / 6 && is_lone_block (streets, crossing) &&
        is_lone_block (streets, before))
      percent /= 3;
    if (measure_block (streets, crossing, direction) > 2)
      percent = percent * SLAB_PERCENT / 100;
    if (mw_random_below (random, 100) < percent)
      mw_wall_pieces_try_closing (streets, crossing, direction,
                                  pass == 0 ? 4 : MAX_BLOCKS - (zeal < 70),
                                  2 + (mw_random_below (random, 100) < BAR_PERCENT));
  }
}
