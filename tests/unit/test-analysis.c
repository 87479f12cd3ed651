#include "core/symmetry.h"
#include "core/transform.h"
#include "generate/generator.h"
#include "solve/judging/prediction.h"
#include "solve/rating/analysis.h"
#include "support.h"

static int
score (const MwLevel *level)
{
  MwDifficulty difficulty;

  g_assert_true (mw_difficulty_of (level, MW_PROOF, &difficulty, NULL));
  return difficulty.tenths;
}

static int
route_of (const MwLevel *level)
{
  return naive_steps (level, level->details.start, level->details.end);
}

/* NOLINTBEGIN(misc-no-recursion): tries every set of up to @budget walls. */
static gboolean
can_repair (MwLevel *level, int budget, int first)
{
  gboolean can = route_of (level) >= 0;

  for (int i = first; !can && budget > 0 && i < level->rows * level->cols; i++) {
    MwCell cell = MW_CELL (i / level->cols, i % level->cols);

    if (!mw_grid_get (level->walls, cell))
      continue;
    mw_grid_set (level->walls, cell, FALSE);
    can = can_repair (level, budget - 1, i + 1);
    mw_grid_set (level->walls, cell, TRUE);
  }
  return can;
}
/* NOLINTEND(misc-no-recursion) */

static void
a_repair_works_and_no_smaller_one_does (void)
{
  MwRandom random = { 20 };
  int n_repaired = 0;

  for (int round = 0; round < 300; round++) {
    g_autoptr (MwLevel) level = random_level (5, 6, 55, &random);
    g_autoptr (MwAnalysis) analysis = mw_analysis_new (level, MW_PROOF, NULL);

    if (analysis->status != MW_UNSOLVABLE)
      continue;
    g_assert_false (can_repair (level, mw_grid_count (analysis->marks[MW_MARK_REPAIR]) - 1, 0));
    mw_grid_fill_mask (level->walls, analysis->marks[MW_MARK_REPAIR], FALSE);
    g_assert_cmpint (route_of (level), >=, 0);
    n_repaired++;
  }
  g_assert_cmpint (n_repaired, >, 100);
}

static void
a_repair_prefers_inner_walls (void)
{
  g_autoptr (MwLevel) level = level_from_rows ("S.#.E/..#../#####");
  g_autoptr (MwAnalysis) analysis = mw_analysis_new (level, MW_PROOF, NULL);

  g_assert_true (mw_grid_get (analysis->marks[MW_MARK_REPAIR], MW_CELL (1, 2)));
}

static void
the_editors_repair_reaches_every_treat_and_keeps_the_symmetry (void)
{
  MwRandom random = { 21 };

  for (int round = 0; round < 100; round++) {
    g_autoptr (MwLevel) level = random_level (15, 18, 60, &random);
    g_autoptr (MwAnalysis) analysis = NULL;
    int before[MW_N_RULES];
    int after[MW_N_RULES];

    mw_level_sprinkle (level, (MwRect){ 0, 0, 4, 18 });
    mw_symmetry_assign (level, round % MW_N_SYMMETRIES);
    mw_level_make_symmetric (level);
    mw_rule_set (level, MW_SYMMETRY_KEPT, TRUE);
    mw_rules_check (level, before, NULL);
    analysis = mw_analysis_new (level, MW_PROOF, NULL);
    mw_grid_fill_mask (level->walls, analysis->marks[MW_MARK_REPAIR], FALSE);
    g_assert_cmpint (mw_rules_check (level, after, NULL), <=, before[MW_SYMMETRY_KEPT]);
    g_assert_cmpint (score (level), >, 0);
  }
}

static void
chokepoints_and_predictions_match_brute_force (void)
{
  MwRandom random = { 22 };

  for (int round = 0; round < 120; round++) {
    g_autoptr (MwLevel) level = random_level (7, 9, 32, &random);
    g_autoptr (MwAnalysis) analysis = mw_analysis_new (level, MW_PROOF, NULL);
    int was = route_of (level);

    for (int i = 0; i < 7 * 9 && mw_cell_is_set (level->details.end); i++) {
      MwCell cell = MW_CELL (i / 9, i % 9);
      g_autoptr (MwLevel) after = mw_level_copy (level);
      g_autofree char *said = NULL;
      g_autofree char *right = NULL;
      int is;

      mw_level_paint (after, mw_rect_spanning (cell, cell), !mw_grid_get (level->walls, cell));
      is = route_of (after);
      said = mw_prediction_describe (level, after, NULL);
      if (is != was)
        right = is < 0    ? g_strdup ("blocks the only route")
                : was < 0 ? g_strdup_printf ("opens a route of %d steps", is)
                          : g_strdup_printf ("%s the route by %d",
                                             is < was ? "shortens" : "lengthens", ABS (is - was));
      g_assert_cmpstr (said, ==, right);
      g_assert_cmpint (mw_grid_get (analysis->marks[MW_MARK_CHOKEPOINTS], cell), ==,
                       was >= 0 && is < 0);
    }
  }
}

static void
the_score_ignores_mirroring_turning_and_sealed_areas (void)
{
  MwRandom random = { 23 };

  for (int round = 0; round < 40; round++) {
    g_autoptr (MwLevel) level =
        mw_generator_run (mw_generator_named ("backtracker"), 15, 21, FALSE, round);
    g_autoptr (MwLevel) padded = NULL;

    for (int i = 0; i < round * 2; i++)
      mw_level_paint (level,
                      mw_rect_intersect (mw_rect_grow (mw_level_bounds (level), -1),
                                         (MwRect){ mw_random_below (&random, 15),
                                                   mw_random_below (&random, 21), 1, 1 }),
                      MW_FLOOR);
    if (round % 2)
      mw_level_sprinkle (level, round % 4 == 1 ? mw_level_bounds (level) : (MwRect){ 5, 5, 3, 5 });
    for (MwTransform transform = 0; transform < MW_INVERT; transform++) {
      g_autoptr (MwLevel) turned = mw_level_transform (level, transform);

      g_assert_cmpint (score (turned), ==, score (level));
    }
    padded = mw_level_reframe (level, (MwRect){ -7, -3, 40, 40 }, MW_FLOOR);
    g_assert_cmpint (score (padded), ==, score (level));
  }
}

static void
a_corridor_is_under_40_however_long (void)
{
  g_autoptr (MwLevel) level = mw_level_new (401, 301);

  for (int row = 1; row < 401; row += 2)
    mw_level_paint (level, (MwRect){ row, row / 2 % 2, 1, 300 }, MW_WALL);
  mw_level_set (level, MW_CELL (0, 0), MW_START);
  mw_level_set (level, MW_CELL (400, 300), MW_END);
  g_assert_cmpint (score (level), <, 400);
  mw_level_sprinkle (level, mw_level_bounds (level));
  g_assert_cmpint (score (level), <, 400);
}

static void
an_empty_room_or_an_end_beside_the_start_is_under_20 (void)
{
  MwRandom random = { 24 };

  for (int side = 5; side < 3000; side = side * 2 + 1) {
    g_autoptr (MwLevel) room = mw_generate_empty (side, side, 0);
    g_autoptr (MwLevel) maze =
        mw_generator_run (mw_generator_named ("backtracker"), side, side, FALSE, side);

    g_assert_cmpint (score (room), <, 200);
    mw_level_set (room, MW_CELL (2 + mw_random_below (&random, side - 4), 2), MW_START);
    g_assert_cmpint (score (room), <, 200);
    mw_level_set (maze, MW_CELL (side / 2 | 1, side / 2 | 1), MW_START);
    mw_level_set (maze, MW_CELL (side / 2 | 1, (side / 2 | 1) - 1), MW_END);
    g_assert_cmpint (score (maze), <, 200);
  }
}

static void
backtracker_mazes_rise_with_size (void)
{
  int n_easy = 0;
  int n_hard = 0;

  for (int seed = 0; seed < 41; seed++) {
    g_autoptr (MwLevel) small =
        mw_generator_run (mw_generator_named ("backtracker"), 11, 11, FALSE, seed);
    g_autoptr (MwLevel) large =
        mw_generator_run (mw_generator_named ("backtracker"), 101, 101, FALSE, seed);

    n_easy += score (small) < 400;
    n_hard += score (large) >= 600;
  }
  g_assert_cmpint (n_easy, >, 20);
  g_assert_cmpint (n_hard, >, 20);
}

static void
length_outweighs_wrong_turns_on_a_small_level (void)
{
  g_autoptr (MwLevel) forks = level_from_rows (".#.#.#.#./S.......E/.#.#.#.#.");
  g_autoptr (MwLevel) longer = level_from_rows ("S...............E");

  g_assert_cmpint (score (longer), >, score (forks));
}

static void
boards_full_of_treats_spread_over_30_points (void)
{
  g_autoptr (MwLevel) open = mw_generate_empty (21, 21, 0);
  g_autoptr (MwLevel) loops =
      mw_generator_run (mw_generator_named ("backtracker"), 21, 21, FALSE, 1);

  for (int i = 0; i < 36; i++)
    mw_level_set (open, MW_CELL (3 + i / 6 * 3, 3 + i % 6 * 3), MW_WALL);
  for (int i = 1; i < 20; i += 18)
    mw_level_paint (loops, (MwRect){ i, 1, 1, 19 }, MW_FLOOR);
  mw_level_sprinkle (open, mw_level_bounds (open));
  mw_level_sprinkle (loops, mw_level_bounds (loops));
  g_assert_cmpint (score (loops) - score (open), >=, 300);
}

static void
the_fewest_turns_on_a_shortest_route_count (void)
{
  static const struct {
    const char *rows;
    int turns;
  } cases[] = {
    { "S..E", 0 },
    { "S.../..../...E", 1 },
    { "S..#/..../#..E", 2 },
    { "S#.../.#.#./...#E", 4 },
    /* The way round has fewer turns, but is longer. */
    { "......./.S.###./.#..##./.##..#./.###.E./.......", 6 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwLevel) level = level_from_rows (cases[i].rows);
    MwDifficulty difficulty;

    g_assert_true (mw_difficulty_of (level, MW_ESTIMATE, &difficulty, NULL));
    g_assert_cmpint (difficulty.turns, ==, cases[i].turns);
  }
}

static void
each_house_rule_counts_its_own_cells (void)
{
  g_autoptr (MwLevel) level = level_from_rows ("#S####/#..#.#/#....#/####.#");
  int counts[MW_N_RULES];

  g_assert_cmpint (mw_rules_check (level, counts, NULL), ==, 0);
  mw_symmetry_assign (level, MW_LEFT_RIGHT);
  for (MwRule rule = 0; rule < MW_N_RULES; rule++)
    mw_rule_set (level, rule, TRUE);
  mw_rules_check (level, counts, NULL);
  g_assert_cmpmem (counts, sizeof counts, ((int[]){ 2, 4, 1, 6, 0 }), sizeof counts);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (a_repair_works_and_no_smaller_one_does);
  ADD_TEST (a_repair_prefers_inner_walls);
  ADD_TEST (the_editors_repair_reaches_every_treat_and_keeps_the_symmetry);
  ADD_TEST (chokepoints_and_predictions_match_brute_force);
  ADD_TEST (the_score_ignores_mirroring_turning_and_sealed_areas);
  ADD_TEST (a_corridor_is_under_40_however_long);
  ADD_TEST (an_empty_room_or_an_end_beside_the_start_is_under_20);
  ADD_TEST (backtracker_mazes_rise_with_size);
  ADD_TEST (length_outweighs_wrong_turns_on_a_small_level);
  ADD_TEST (boards_full_of_treats_spread_over_30_points);
  ADD_TEST (the_fewest_turns_on_a_shortest_route_count);
  ADD_TEST (each_house_rule_counts_its_own_cells);
  return g_test_run ();
}
