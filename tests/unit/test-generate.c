#include "generate/generator.h"
#include "support.h"

static void
every_generator_honours_its_size_and_seed (void)
{
  for (const MwGenerator *generator = mw_generators; generator->name != NULL; generator++) {
    for (int i = 0; i < 64; i++) {
      int rows = generator->min_side + i / 8;
      int cols = generator->min_side + i % 8;
      g_autoptr (MwLevel) level = generator->generate (rows, cols, i);
      g_autoptr (MwLevel) again = generator->generate (rows, cols, i);

      g_assert_cmpint (level->rows, ==, rows);
      g_assert_cmpint (level->cols, ==, cols);
      g_assert_true (mw_level_equal (level, again));
      g_assert_true (mw_level_is_walkable (level, level->details.start));
      g_assert_true (rows * cols == 1 || mw_level_is_walkable (level, level->details.end));
    }
  }
}

static void
a_backtracker_maze_is_a_spanning_tree (void)
{
  for (int seed = 0; seed < 20; seed++) {
    g_autoptr (MwLevel) level = mw_generate_backtracker (21 + seed, 131, seed);
    g_autofree int *distances = naive_distances (level, level->details.start);
    int rooms = (level->rows - 1) / 2 * 65;
    int reached = 0;

    for (int i = 0; i < level->rows * level->cols; i++)
      reached += distances[i] >= 0;
    g_assert_cmpint (reached, ==, 2 * rooms - 1);
    g_assert_cmpint (mw_grid_count (level->walls), ==, level->rows * level->cols - reached);
  }
}

static void
random_levels_are_half_wall_and_sometimes_unsolvable (void)
{
  int walls = 0;
  int solvable = 0;

  for (int seed = 0; seed < 1000; seed++) {
    g_autoptr (MwLevel) level = mw_generate_random (6, 6, seed);

    walls += mw_grid_count (level->walls);
    solvable += naive_steps (level, level->details.start, level->details.end) >= 0;
  }
  g_assert_cmpfloat_with_epsilon (walls / 36000.0, 0.5, 0.01);
  g_assert_cmpint (solvable, >, 100);
  g_assert_cmpint (solvable, <, 900);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (every_generator_honours_its_size_and_seed);
  ADD_TEST (a_backtracker_maze_is_a_spanning_tree);
  ADD_TEST (random_levels_are_half_wall_and_sometimes_unsolvable);
  return g_test_run ();
}
