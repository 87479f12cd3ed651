#include "core/flood.h"
#include "core/transform.h"
#include "generate/level-batch.h"
#include "generate/nudge.h"
#include "solve/rating/analysis.h"
#include "solve/rating/figures.h"
#include "solve/search/reach.h"
#include "support.h"

/* After the blank ones. */
#define FIRST_STYLE 2
#define N_STYLES 15

static MwRecipe
order_of (const char *name, int rows, int cols, guint64 seed)
{
  return (MwRecipe){ .generator = mw_generator_named (name),
                     .rows = rows,
                     .cols = cols,
                     .seed = seed,
                     .treats = -1,
                     .count = 1 };
}

static GArray *
fill (const MwRecipe *order)
{
  g_autoptr (GError) error = NULL;
  GArray *levels = mw_level_batch_generate (order, NULL, NULL, NULL, &error);

  if (error != NULL)
    g_error ("%s %dx%d, seed %d: %s", order->generator->name, order->rows, order->cols,
             (int) order->seed, error->message);
  return levels;
}

static const MwLevel *
nth (const GArray *levels, guint index)
{
  return g_array_index (levels, MwCandidate, index).level;
}

static int
count_broken (const MwLevel *level, MwRule rule)
{
  g_autoptr (MwLevel) judged = mw_level_copy (level);
  int counts[MW_N_RULES];

  mw_rule_set (judged, rule, TRUE);
  mw_rules_check (judged, counts, NULL);
  return counts[rule];
}

static void
every_generator_honours_size_seed_symmetry_braid_and_treats (void)
{
  for (const MwGenerator *generator = &mw_generators[FIRST_STYLE];
       generator < &mw_generators[FIRST_STYLE + N_STYLES]; generator++) {
    for (int i = 0; i < 72; i++) {
      MwRecipe order = order_of (generator->name, MAX (generator->min_side, 5) + i / 6,
                                 MAX (generator->min_side, 5) + i % 6 * 3, i);
      g_autoptr (GArray) levels = NULL;
      g_autoptr (GArray) again = NULL;
      g_autoptr (MwAnalysis) analysis = NULL;

      order.symmetry = (MwSymmetry[]){ MW_ASYMMETRIC, MW_LEFT_RIGHT, MW_HALF_TURN }[i / 2 % 3];
      order.braid = i % 5 == 0 ? 100 : 0;
      order.treats = i % 7 == 6 && i > 20 ? 3 : -1;
      levels = fill (&order);
      again = fill (&order);
      analysis = mw_analysis_new (nth (levels, 0), MW_PROOF, NULL);
      g_test_message ("%s %d", generator->name, i);
      g_assert_true (nth (levels, 0)->rows == order.rows && nth (levels, 0)->cols == order.cols &&
                     mw_level_equal (nth (levels, 0), nth (again, 0)));
      g_assert_cmpint (count_broken (nth (levels, 0), MW_SYMMETRY_KEPT), ==, 0);
      g_assert_true (order.treats < 0 || mw_grid_count (nth (levels, 0)->treats) == 3);
      if (generator->draw == mw_generate_random)
        continue;
      g_assert_cmpint (analysis->status, ==, MW_SOLVABLE);
      g_assert_cmpint (count_broken (nth (levels, 0), MW_CLOSED_BORDER), ==, 0);
      /* Only a gated pen is out of the player's reach, and that is not marked as sealed. */
      g_assert_true (analysis->unreachable == 0 ||
                     ((generator->flags & MW_GENERATOR_BOARD) &&
                      mw_grid_count (analysis->marks[MW_MARK_SEALED]) == 0));
      if (generator->carve != NULL && order.braid == 0 && order.symmetry == MW_ASYMMETRIC)
        g_assert_cmpint (analysis->loops, ==, 0);
      if (generator->carve != NULL && order.braid == 100)
        g_assert_cmpint (analysis->dead_ends, ==, 0);
    }
  }
}

static void
each_perfect_algorithm_has_its_texture (void)
{
  static const struct {
    const char *name;
    int percent;
  } textures[] = {
    { "backtracker", 10 }, { "hunt-and-kill", 10 }, { "division", 23 },
    { "binary-tree", 25 }, { "sidewinder", 28 },    { "wilson", 29 },
    { "eller", 30 },       { "kruskal", 30 },       { "prim", 36 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (textures); i++) {
    g_autoptr (MwLevel) level =
        mw_generator_run (mw_generator_named (textures[i].name), 201, 201, FALSE, i);
    g_autoptr (MwAnalysis) analysis = mw_analysis_new (level, MW_PROOF, NULL);

    g_test_message ("%s: %d", textures[i].name, analysis->dead_ends);
    g_assert_cmpfloat_with_epsilon (analysis->dead_ends / 100.0, textures[i].percent, 4);
  }
}

static void
wilson_makes_all_fifteen_mazes_of_two_by_three_rooms_equally_often (void)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GList) each = NULL;
  double chi_squared = 0;

  for (int seed = 0; seed < 15000; seed++) {
    g_autoptr (MwLevel) level = mw_generator_run (mw_generator_named ("wilson"), 5, 7, FALSE, seed);
    char *rows = level_to_rows (level);

    g_hash_table_insert (
        counts, rows, GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (counts, rows)) + 1));
  }
  each = g_hash_table_get_values (counts);
  for (GList *count = each; count != NULL; count = count->next)
    chi_squared +=
        (GPOINTER_TO_INT (count->data) - 1000.0) * (GPOINTER_TO_INT (count->data) - 1000.0) / 1000;
  g_assert_cmpint (g_hash_table_size (counts), ==, 15);
  g_assert_cmpfloat (chi_squared, <, 36.1);
}

static void
an_arcade_board_is_mirrored_narrow_and_without_dead_ends (void)
{
  for (int i = 0; i < 400; i++) {
    g_autoptr (MwLevel) level = arcade_board (15 + i / 20, 15 + i % 20, i);
    g_autoptr (MwGrid) reach = mw_flood (level->walls, level->details.start, NULL);

    g_test_message ("%dx%d", level->rows, level->cols);
    for (MwRule rule = 0; rule < MW_N_RULES; rule++)
      g_assert_cmpint (count_broken (level, rule), ==, 0);
    g_assert_cmpint (mw_grid_count (reach) + mw_grid_count (level->walls), ==,
                     level->rows * level->cols);
    g_assert_cmpint (level->details.pins->len, >=, 7);
  }
}

static void
both_presets_make_every_size_mirrored_or_rotated (void)
{
  for (int i = 0; i < 4 * 196; i++) {
    MwBoardOptions options = mw_generator_named (i % 2 ? "classic" : "arcade")->board;
    g_autoptr (MwLevel) level = NULL;
    g_autoptr (MwGrid) reach = NULL;
    g_autoptr (MwGrid) pen = NULL;

    options.is_rotated = i / 2 % 2;
    level = mw_board_draw (15 + i / 4 % 14, 15 + i / 56, options, &(MwRandom){ i });
    reach = mw_reach_from (level, level->details.start, NULL);
    pen = mw_reach_find_pen (level);
    g_test_message ("%d: %dx%d", i, level->rows, level->cols);
    g_assert_cmpint (mw_symmetry_of (level), ==, options.is_rotated ? MW_HALF_TURN : MW_LEFT_RIGHT);
    for (MwRule rule = 0; rule < MW_N_RULES; rule++)
      g_assert_cmpint (count_broken (level, rule), ==, 0);
    g_assert_cmpint (mw_grid_count (reach) + mw_grid_count (pen) + mw_grid_count (level->walls), ==,
                     level->rows * level->cols);
    g_assert_cmpint (level->details.pins->len, >=, 7);
    g_assert_cmpint (mw_level_has_fixtures_or_wraps (level), ==, options.has_gate);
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

static void
every_ten_points_from_20_to_75_can_be_ordered_at_41x41 (void)
{
  static const char *const names[] = { "backtracker", "kruskal",       "prim",       "wilson",
                                       "eller",       "hunt-and-kill", "division",   "growing-tree",
                                       "sidewinder",  "binary-tree",   "backtracker" };

  for (int low = 20; low <= 70; low += 5) {
    MwRecipe order = order_of (names[(low - 20) / 5], 41, 41, low);
    g_autoptr (GArray) levels = NULL;
    g_autoptr (MwAnalysis) analysis = NULL;

    order.target.difficulty = (MwRange){ TRUE, low + (low == 70) * 5, low + 10 };
    levels = fill (&order);
    analysis = mw_analysis_new (nth (levels, 0), MW_PROOF, NULL);
    g_assert_cmpfloat (mw_range_miss (order.target.difficulty, analysis->difficulty.tenths / 10.0),
                       ==, 0);
    g_assert_cmpint (analysis->loops + analysis->unreachable, ==, 0);
  }
}

static void
variants_keep_what_is_locked_and_join_it_to_the_rest (void)
{
  MwRandom random = { 30 };

  for (int round = 0; round < 6 * N_STYLES; round++) {
    g_autoptr (MwLevel) from = mw_generator_run (mw_generator_named ("backtracker"), 19 + round % 4,
                                                 23 + round % 3, FALSE, round);
    MwRecipe order = order_of (mw_generators[FIRST_STYLE + round % N_STYLES].name, from->rows,
                               from->cols, round);
    MwRect room = { 3 + mw_random_below (&random, 3), 2 + mw_random_below (&random, 4), 4, 5 };
    g_autoptr (GArray) levels = NULL;

    mw_level_paint (from, room, MW_WALL);
    mw_level_paint (from, mw_rect_grow (room, -1), MW_TREAT);
    mw_level_set (from, MW_CELL (room.row + 3, room.col + 2), MW_FLOOR);
    mw_grid_fill (from->locks, room, TRUE);
    mw_symmetry_assign (from, round / N_STYLES % 3 == 2 ? MW_LEFT_RIGHT : MW_ASYMMETRIC);
    mw_level_make_symmetric (from);
    mw_rule_set (from, MW_NO_DEAD_ENDS, round / N_STYLES == 3);
    order.from = from;
    order.similarity = round / N_STYLES == 1 ? 70 : 0;
    order.count = 2;
    levels = fill (&order);
    for (guint i = 0; i < levels->len; i++) {
      g_autoptr (MwAnalysis) analysis = mw_analysis_new (nth (levels, i), MW_PROOF, NULL);

      g_assert_cmpint (analysis->status, ==, MW_SOLVABLE);
      g_assert_cmpint (analysis->offences[MW_NO_DEAD_ENDS], ==, 0);
      g_assert_true (mw_cell_equal (nth (levels, i)->details.start, from->details.start) &&
                     mw_cell_equal (nth (levels, i)->details.end, from->details.end));
      for (MwCell cell = MW_NO_CELL; mw_grid_next (from->locks, &cell);)
        g_assert_cmpint (mw_level_get (nth (levels, i), cell), ==, mw_level_get (from, cell));
    }
  }
}

static void
more_similarity_changes_fewer_walls (void)
{
  g_autoptr (MwLevel) from =
      mw_generator_run (mw_generator_named ("backtracker"), 31, 31, FALSE, 1);
  int before = G_MAXINT;

  for (int similarity = 0; similarity <= 100; similarity += 50) {
    MwRecipe order = order_of ("backtracker", 31, 31, 2);
    g_autoptr (GArray) levels = NULL;
    g_autoptr (MwGrid) changes = NULL;

    order.from = from;
    order.similarity = similarity;
    levels = fill (&order);
    changes = mw_grid_new_difference (from->walls, nth (levels, 0)->walls);
    g_assert_cmpint (mw_grid_count (changes), <, before);
    before = mw_grid_count (changes);
  }
  g_assert_cmpint (before, ==, 2);
}

static void
a_nudge_moves_the_score_with_few_walls_and_keeps_the_style (void)
{
  for (int round = 0; round < 4; round++) {
    g_autoptr (MwLevel) level =
        round < 2 ? mw_generator_run (mw_generator_named ("backtracker"), 21, 31, FALSE, 3)
                  : arcade_board (22, 21, 3);
    g_autoptr (MwLevel) nudged = mw_nudge_level (level, NULL, round % 2, NULL, 1, NULL);
    g_autoptr (MwGrid) changes = mw_grid_new_difference (level->walls, nudged->walls);
    MwFigures before = mw_figures_of (level, NULL, NULL);
    MwFigures after = mw_figures_of (nudged, NULL, NULL);

    g_assert_cmpint (after.status, ==, MW_SOLVABLE);
    g_assert_cmpint (after.tenths > before.tenths, ==, round % 2);
    g_assert_cmpint (mw_grid_count (changes), <=, round < 2 ? 6 : 54);
    g_assert_cmpint (count_broken (nudged, MW_SYMMETRY_KEPT), ==, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (every_generator_honours_size_seed_symmetry_braid_and_treats);
  ADD_TEST (each_perfect_algorithm_has_its_texture);
  ADD_TEST (wilson_makes_all_fifteen_mazes_of_two_by_three_rooms_equally_often);
  ADD_TEST (an_arcade_board_is_mirrored_narrow_and_without_dead_ends);
  ADD_TEST (both_presets_make_every_size_mirrored_or_rotated);
  ADD_TEST (random_levels_are_half_wall_and_sometimes_unsolvable);
  ADD_TEST (every_ten_points_from_20_to_75_can_be_ordered_at_41x41);
  ADD_TEST (variants_keep_what_is_locked_and_join_it_to_the_rest);
  ADD_TEST (more_similarity_changes_fewer_walls);
  ADD_TEST (a_nudge_moves_the_score_with_few_walls_and_keeps_the_style);
  return g_test_run ();
}
