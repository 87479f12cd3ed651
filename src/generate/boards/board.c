#include "generate/boards/board.h"

#include "core/disjoint-sets.h"
#include "core/movement.h"
#include "core/symmetry.h"
#include "generate/boards/board-style.h"
#include "generate/boards/wall-pieces.h"
#include "generate/pen.h"

#define PEN_ROWS 5
/* The best of so many attempts is taken, within so many cells in all. */
#define MAX_ATTEMPTS 60
#define ATTEMPTED_CELLS 200000

static MwLevel *
new_frame (int rows, int cols, gboolean is_rotated, MwRandom *random)
{
  MwLevel *level = mw_level_new (rows, cols);
  int width = cols % 2 == 0 ? (cols < 18 ? 6 : 8) : cols < 23 ? 5 : 7;
  int top = (rows - PEN_ROWS) / 2 - mw_random_below (random, 4);
  /* Rotation needs the pen in the very middle. */
  int height = PEN_ROWS + (is_rotated && rows % 2 == 0);
  MwRect pen = { is_rotated ? (rows - height) / 2 : MAX (top, 5), (cols - width) / 2, height,
                 width };
  int start = pen.row + pen.rows;

  for (int i = 1 + mw_random_below (random, 2); i > 0 && start + 6 <= rows - 2; i--)
    start += 3;
  mw_level_paint (level, mw_level_bounds (level), MW_WALL);
  mw_board_add_pen (level, pen);
  mw_level_set (level, MW_CELL (start, (cols - 1) / 2), MW_START);
  mw_symmetry_assign (level, is_rotated ? MW_HALF_TURN : MW_LEFT_RIGHT);
  return level;
}

/* Never in neighbouring streets, nor in the first or last. */
static void
add_tunnels (MwStreets *streets, int count, MwRandom *random)
{
  int n_rows = (int) streets->rows->len - 2;
  g_autofree int *order = mw_sets_new (n_rows);

  mw_shuffle (order, n_rows, random);
  for (int i = 0; i < 2 * n_rows && count > 0; i++) {
    int row = order[i % n_rows] + 1;
    int image = streets->is_rotated ? n_rows + 1 - row : row;
    gboolean is_outer = row == 1 || row == n_rows;

    if (streets->has_tunnel[row - 1] || streets->has_tunnel[row] || streets->has_tunnel[row + 1] ||
        (is_outer && i < n_rows) || ABS (image - row) == 1)
      continue;
    streets->has_tunnel[row] = streets->has_tunnel[image] = TRUE;
    mw_streets_set (streets, MW_CELL (row, 0), MW_RIGHT, MW_STREET_KEPT_OPEN);
    mw_streets_set (streets, MW_CELL (image, 0), MW_RIGHT, MW_STREET_KEPT_OPEN);
    count -= image != row ? 2 : 1;
  }
}

/* Most tunnels run for a way between walls. */
static void
wall_in_tunnels (MwStreets *streets, MwRandom *random)
{
  for (int row = 1; row < (int) streets->rows->len - 1; row++) {
    if (!streets->has_tunnel[row] ||
        mw_streets_get (streets, MW_CELL (row, 0), MW_RIGHT) == MW_STREET_CLOSED)
      continue;
    mw_streets_set (streets, MW_CELL (row, 0), MW_RIGHT, MW_STREET_KEPT_OPEN);
    for (int side = mw_random_below (random, 4) > 0 ? 0 : 2; side < 2; side++)
      mw_wall_pieces_try_closing (streets, MW_CELL (row - side, 0), MW_DOWN, 1, 1);
  }
}

/* All floor but the tunnels and the way round the pen. */
static void
lay_treats (MwLevel *level)
{
  MwRect pen = mw_pen_find (level);

  mw_level_sprinkle (level, mw_level_bounds (level));
  if (!mw_rect_is_empty (pen))
    mw_grid_fill (level->treats, mw_rect_grow (pen, 1), FALSE);
  for (int i = 0; i < 2 * level->rows; i++) {
    MwDirection inwards = i % 2 ? MW_LEFT : MW_RIGHT;

    for (MwCell cell = MW_CELL (i / 2, i % 2 * (level->cols - 1));
         mw_level_is_walkable (level, cell) && mw_level_count_ways (level, cell) == 2;
         cell = mw_cell_step (cell, inwards))
      mw_grid_set (level->treats, cell, FALSE);
  }
}

static gboolean
can_take_pellet (const MwLevel *level, MwCell cell)
{
  return mw_grid_get (level->treats, cell) && !mw_grid_get (level->locks, cell) &&
         mw_level_count_ways (level, cell) == 2;
}

static MwCell
get_image (const MwLevel *level, MwCell cell)
{
  return MW_CELL (mw_symmetry_of (level) == MW_HALF_TURN ? level->rows - 1 - cell.row : cell.row,
                  level->cols - 1 - cell.col);
}

/* A pair in the top third and a pair in the bottom one, each in a corridor away from the middle. */
static void
add_pellets (MwLevel *level, MwRandom *random)
{
  for (int is_low = 0; is_low < 2; is_low++) {
    MwCell chosen = MW_NO_CELL;
    int count = 0;

    for (int i = 0; i < level->rows / 3 * (level->cols / 4); i++) {
      MwCell cell = MW_CELL (i / (level->cols / 4), 1 + i % (level->cols / 4));

      cell.row = is_low ? level->rows - 1 - cell.row : cell.row;
      if (can_take_pellet (level, cell) && can_take_pellet (level, get_image (level, cell)) &&
          mw_random_below (random, ++count) == 0)
        chosen = cell;
    }
    for (int side = 0; side < 2 && count > 0; side++)
      mw_level_add_pin (level, side ? get_image (level, chosen) : chosen, MW_PELLET_NAME);
  }
}

static MwLevel *
attempt (const MwLevel *frame, int n_tunnels, MwRandom *random)
{
  MwLevel *level = mw_level_copy (frame);
  g_autoptr (MwStreets) streets = mw_streets_new (frame, random);

  add_tunnels (streets, n_tunnels, random);
  wall_in_tunnels (streets, random);
  mw_wall_pieces_grow (streets, random);
  level->details.wrap |= n_tunnels > 0 ? MW_WRAP_LEFT_RIGHT : 0;
  mw_grid_fill (level->treats, mw_level_bounds (level), FALSE);
  mw_grid_fill (level->walls, mw_level_bounds (level), TRUE);
  mw_streets_paint (streets, level);
  mw_grid_copy_masked (level->walls, frame->walls, frame->locks);
  mw_level_tidy (level);
  return level;
}

static MwLevel *
draw (const MwLevel *given, int rows, int cols, MwBoardOptions options, MwRandom *random)
{
  MwLevel *best = NULL;
  int fewest = G_MAXINT;
  int n_attempts = CLAMP (ATTEMPTED_CELLS / (rows * cols), 1, MAX_ATTEMPTS);

  for (int i = 0; i < n_attempts && fewest > 0; i++) {
    g_autoptr (MwLevel) frame =
        given != NULL ? mw_level_copy (given) : new_frame (rows, cols, options.is_rotated, random);
    g_autoptr (MwLevel) level = NULL;
    int n_faults;

    mw_grid_fill (frame->locks, mw_pen_find (frame), TRUE);
    level = attempt (frame, options.n_tunnels, random);
    n_faults = n_attempts > 1
                   ? mw_board_style_count_faults (level) +
                         100 * MAX (options.n_tunnels - mw_board_count_tunnels (level), 0)
                   : 0;
    if (n_faults >= fewest)
      continue;
    fewest = n_faults;
    g_clear_pointer (&best, mw_level_free);
    best = g_steal_pointer (&level);
  }
  g_assert (best != NULL);
  mw_grid_fill (best->locks, mw_level_bounds (best), FALSE);
  lay_treats (best);
  return best;
}

void
mw_board_add_pen (MwLevel *level, MwRect pen)
{
  g_autoptr (GArray) gates = mw_fixtures_list (NULL);
  int n_ghosts = 4 - level->cols % 2;

  mw_level_paint (level, pen, MW_WALL);
  mw_level_paint (level, mw_rect_grow (pen, -1), MW_FLOOR);
  for (int i = 0; i < n_ghosts; i++)
    mw_level_add_pin (level, MW_CELL (pen.row + pen.rows / 2, (level->cols - n_ghosts) / 2 + i),
                      MW_GHOST_NAME);
  for (int col = (level->cols - 1) / 2; col <= level->cols / 2; col++)
    mw_fixture_list_add (gates, (MwFixture){ MW_CELL (pen.row, col), MW_GATE });
  mw_level_set_fixtures (level, gates);
}

/* The ghosts move up to the openings, where the house rules allow open floor around them. */
static void
open_gates (MwLevel *level)
{
  g_autoptr (MwGrid) gates = mw_grid_new (level->rows, level->cols);
  MwRect pen = mw_pen_find (level);
  GArray *pins = mw_pins_new ();

  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);
    gboolean goes_down = mw_symmetry_of (level) == MW_HALF_TURN && i % 2 == 1;

    mw_pins_add (pins, MW_CELL (goes_down ? pen.row + pen.rows - 2 : pen.row + 1, pin->cell.col),
                 pin->name);
  }
  mw_level_take_pins (level, pins);
  mw_level_mark_fixtures (level, gates, TRUE);
  mw_symmetry_spread (mw_symmetry_of (level), gates);
  mw_level_remove_fixtures (level, mw_level_bounds (level));
  mw_grid_fill_mask (level->walls, gates, FALSE);
}

MwLevel *
mw_board_draw (int rows, int cols, MwBoardOptions options, MwRandom *random)
{
  MwLevel *level;

  if (options.n_tunnels < 0)
    options.n_tunnels = 1 + (rows >= 25 && mw_random_below (random, 2));
  level = draw (NULL, rows, cols, options, random);
  if (!options.has_gate)
    open_gates (level);
  add_pellets (level, random);
  return level;
}

MwLevel *
mw_board_draw_around (const MwLevel *frame, MwRandom *random)
{
  return draw (frame, frame->rows, frame->cols, (MwBoardOptions){ 0 }, random);
}

int
mw_board_count_tunnels (const MwLevel *level)
{
  int count = 0;

  for (int row = 0; row < level->rows; row++)
    count += mw_level_is_tunnel_mouth (level, MW_CELL (row, 0), MW_LEFT);
  return count;
}
