#include "core/flood.h"
#include "core/line.h"
#include "support.h"

static void
a_level_owns_a_copy_of_its_grid (void)
{
  g_autoptr (MwGrid) grid = mw_grid_new (1, 3);
  g_autoptr (MwLevel) level = mw_level_new_from_grid (grid);

  mw_grid_set (grid, MW_CELL (0, 0), TRUE);
  mw_level_set (level, MW_CELL (0, 2), MW_WALL);
  assert_rows (level, "..#");
  g_assert_false (mw_grid_get (grid, MW_CELL (0, 2)));
}

static void
bulk_operations_agree_with_single_cells (void)
{
  MwRandom random = { 1 };

  for (int round = 0; round < 60; round++) {
    g_autoptr (MwLevel) level = random_level (60 + round, 190 - 2 * round, 50, &random);
    g_autoptr (MwGrid) before = mw_grid_copy (level->walls);
    MwRect rect = mw_rect_grow (
        mw_rect_spanning (random_cell (level, &random), random_cell (level, &random)), 3);
    MwCell corner = random_cell (level, &random);
    int side = 1 + mw_random_below (&random, round % 2 ? 64 : 9);
    int n_squares = (level->cols - corner.col + side - 1) / side;
    guint16 counts[200];
    guint8 cells[200];
    int total = 0;

    mw_grid_fill (level->walls, rect, round % 2);
    mw_grid_count_squares (level->walls, corner, side, n_squares, counts);
    for (int row = 0; row < level->rows; row++) {
      mw_grid_unpack_row (level->walls, row, 0, level->cols, cells);
      for (int col = 0; col < level->cols; col++) {
        g_assert_cmpint (cells[col], ==,
                         mw_rect_contains (rect, MW_CELL (row, col))
                             ? round % 2
                             : mw_grid_get (before, MW_CELL (row, col)));
        total += cells[col];
        if (row >= corner.row && row < corner.row + side && col >= corner.col)
          counts[(col - corner.col) / side] -= cells[col];
      }
    }
    g_assert_cmpint (mw_grid_count (level->walls), ==, total);
    for (int i = 0; i < n_squares; i++)
      g_assert_cmpint (counts[i], ==, 0);
  }
}

static void
a_flood_reaches_what_a_search_does (void)
{
  MwRandom random = { 2 };

  for (int round = 0; round < 100; round++) {
    g_autoptr (MwLevel) level =
        random_level (1 + round, 1 + mw_random_below (&random, 200), round % 50, &random);
    g_autoptr (MwGrid) reach = mw_flood (level->walls, level->details.start, NULL);
    g_autofree int *distances = naive_distances (level, level->details.start);

    for (int i = 0; i < level->rows * level->cols; i++)
      g_assert_cmpint (mw_grid_get (reach, MW_CELL (i / level->cols, i % level->cols)), ==,
                       distances[i] >= 0);
  }
}

static void
a_line_moves_side_to_side_without_detours (void)
{
  for (int i = 0; i < 21 * 21; i++) {
    MwLine line = mw_line (MW_CELL (0, 0), MW_CELL (i / 21 - 10, i % 21 - 10));
    int steps = 0;

    for (MwCell last = line.at; mw_line_advance (&line); last = line.at, steps++)
      g_assert_cmpint (ABS (line.at.row - last.row) + ABS (line.at.col - last.col), ==, 1);
    g_assert_cmpint (steps, ==, ABS (line.to.row) + ABS (line.to.col));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (a_level_owns_a_copy_of_its_grid);
  ADD_TEST (bulk_operations_agree_with_single_cells);
  ADD_TEST (a_flood_reaches_what_a_search_does);
  ADD_TEST (a_line_moves_side_to_side_without_detours);
  return g_test_run ();
}
