#include "generate/boards/board-style.h"

#include "core/disjoint-sets.h"
#include "core/movement.h"
#include "generate/pen.h"

/* On 31x28, and in proportion on other sizes. */
#define USUAL_AREA (29 * 26)
#define FEWEST_JUNCTIONS 28
#define MOST_JUNCTIONS 50
#define MOST_SLAB_PERCENT 24
/* Of all cells: walls with floor on two opposite sides. */
#define THIN_PERCENT 8

static int
index_of (const MwLevel *level, MwCell cell)
{
  return cell.row * level->cols + cell.col;
}

static int *
find_parts (const MwLevel *level, const MwGrid *cells)
{
  int *sets = mw_sets_new (level->rows * level->cols);

  for (MwCell cell = MW_NO_CELL; mw_grid_next (cells, &cell);)
    for (MwDirection direction = MW_RIGHT; direction <= MW_DOWN; direction += MW_DOWN - MW_RIGHT)
      if (mw_grid_get (cells, mw_level_get_neighbour (level, cell, direction)))
        mw_sets_join (sets, index_of (level, cell),
                      index_of (level, mw_level_get_neighbour (level, cell, direction)));
  return sets;
}

/* The size of the largest connected part of @cells. */
static int
measure_largest (const MwLevel *level, const MwGrid *cells)
{
  g_autofree int *sets = find_parts (level, cells);
  g_autofree int *sizes = g_new0 (int, (gsize) level->rows * level->cols);
  int largest = 0;

  for (MwCell cell = MW_NO_CELL; mw_grid_next (cells, &cell);) {
    int size = ++sizes[mw_sets_find (sets, index_of (level, cell))];

    largest = MAX (largest, size);
  }
  return largest;
}

static int
measure_slab_percent (const MwGrid *walls)
{
  g_autoptr (MwGrid) slabs = mw_grid_new (walls->rows, walls->cols);

  for (MwCell cell = MW_NO_CELL; mw_grid_next (walls, &cell);) {
    int count = 0;

    while (count < 9 && mw_grid_get (walls, MW_CELL (cell.row + count / 3, cell.col + count % 3)))
      count++;
    if (count == 9)
      mw_grid_fill (slabs, (MwRect){ cell.row, cell.col, 3, 3 }, TRUE);
  }
  return (int) ((gint64) 100 * mw_grid_count (slabs) / MAX (mw_grid_count (walls), 1));
}

static void
drop_those_on_the_border (const MwLevel *level, MwGrid *pieces)
{
  g_autofree int *sets = find_parts (level, level->walls);
  g_autofree guint8 *is_on_border = g_malloc0 ((gsize) level->rows * level->cols);

  for (MwCell cell = MW_NO_CELL; mw_grid_next (level->walls, &cell);)
    if (!mw_rect_contains (mw_rect_grow (mw_level_bounds (level), -1), cell))
      is_on_border[mw_sets_find (sets, index_of (level, cell))] = TRUE;
  for (MwCell cell = MW_NO_CELL; mw_grid_next (level->walls, &cell);)
    if (is_on_border[mw_sets_find (sets, index_of (level, cell))])
      mw_grid_set (pieces, cell, FALSE);
}

/* Walls of one cell, for which few games have a tile. */
static int
count_pillars (const MwLevel *level)
{
  int count = 0;

  for (MwCell cell = MW_NO_CELL; mw_grid_next (level->walls, &cell);) {
    int n_open = 0;

    for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++)
      n_open += mw_level_is_walkable (level, mw_cell_step (cell, side));
    count += n_open == MW_N_DIRECTIONS;
  }
  return count;
}

static MwBoardStyle
board_style_measure (const MwLevel *level)
{
  MwRect pen = mw_pen_find (level);
  g_autoptr (MwGrid) pieces = mw_grid_new (level->rows, level->cols);
  g_autoptr (MwGrid) corridors = mw_grid_copy (level->walls);
  g_autoptr (MwGrid) floor = NULL;
  MwBoardStyle self = { 0 };
  int with_spurs;

  mw_grid_invert (corridors);
  mw_grid_fill (pieces, mw_rect_grow (mw_level_bounds (level), -1), TRUE);
  mw_grid_fill_mask (pieces, corridors, FALSE);
  mw_grid_fill (pieces, pen, FALSE);
  mw_grid_fill (corridors, pen, FALSE);
  floor = mw_grid_copy (corridors);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (floor, &cell);) {
    gboolean is_junction = mw_level_count_ways (level, cell) > 2;

    self.junctions += is_junction;
    mw_grid_set (corridors, cell, !is_junction);
  }
  self.longest_corridor = measure_largest (level, corridors);
  self.largest_piece = measure_largest (level, pieces);
  with_spurs = measure_slab_percent (pieces);
  drop_those_on_the_border (level, pieces);
  self.slab_percent = measure_slab_percent (pieces);
  self.slab_percent = MAX (self.slab_percent, with_spurs);
  return self;
}

gboolean
mw_board_style_has_thin_walls (const MwLevel *level)
{
  MwRect pen = mw_pen_find (level);
  int count = 0;

  for (MwCell cell = MW_NO_CELL; mw_grid_next (level->walls, &cell);)
    for (MwDirection side = MW_LEFT; side <= MW_UP && !mw_rect_contains (pen, cell);
         side += MW_UP - MW_LEFT)
      count += mw_level_is_walkable (level, mw_cell_step (cell, side)) &&
               mw_level_is_walkable (level, mw_cell_step (cell, mw_direction_opposite (side)));
  return (gint64) count * 100 > (gint64) level->rows * level->cols * THIN_PERCENT;
}

int
mw_board_style_count_faults (const MwLevel *level)
{
  MwBoardStyle self = board_style_measure (level);
  int junctions =
      (int) ((gint64) self.junctions * USUAL_AREA / MAX ((level->rows - 2) * (level->cols - 2), 1));

  /* Streets that are closer together cross more often. */
  if (mw_board_style_has_thin_walls (level))
    junctions /= 2;
  return count_pillars (level) + MAX (FEWEST_JUNCTIONS - junctions, 0) +
         MAX (junctions - MOST_JUNCTIONS, 0) +
         MAX (self.longest_corridor - MW_LONGEST_CORRIDOR, 0) +
         MAX (self.largest_piece - MW_LARGEST_PIECE, 0) +
         MAX (self.slab_percent - MOST_SLAB_PERCENT, 0);
}
