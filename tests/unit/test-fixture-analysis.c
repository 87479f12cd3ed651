/* Analysis, repair and house rules on levels that wrap or have fixtures. */
#include "brute-force.h"
#include "solve/judging/prediction.h"
#include "solve/rating/analysis.h"

static gboolean
is_solvable (const MwLevel *level)
{
  g_autoptr (BruteForce) right = brute_force_new (level);

  return right->length >= 0;
}

/* Tries every set of walls but gates. -1 if none will do. */
static int
count_fewest_walls (const MwLevel *level)
{
  g_autoptr (MwGrid) removable = mw_grid_copy (level->walls);
  int fewest = -1;

  mw_level_mark_fixtures (level, removable, FALSE);
  for (int set = (1 << mw_grid_count (removable)) - 1; set >= 0; set--) {
    g_autoptr (MwLevel) opened = mw_level_copy (level);
    int bit = 0;

    if (fewest >= 0 && __builtin_popcount (set) >= fewest)
      continue;
    for (MwCell cell = MW_NO_CELL; mw_grid_next (removable, &cell); bit++)
      mw_grid_set (opened->walls, cell, !(set >> bit & 1));
    if (is_solvable (opened))
      fewest = __builtin_popcount (set);
    else if (fewest < 0)
      break;
  }
  return fewest;
}

static MwAnalysis *
analyse (const char *rows, MwWrap wrap)
{
  g_autoptr (MwLevel) level = fixture_level_from_rows (rows);

  level->details.wrap = wrap;
  return mw_analysis_new (level, MW_PROOF, NULL);
}

static void
a_repair_works_and_no_smaller_one_does (void)
{
  MwRandom random = { 1 };
  int n_repaired = 0;
  int n_hopeless = 0;

  for (int i = 0; i < 1500; i++) {
    g_autoptr (MwLevel) level = random_level_with_fixtures (3, 6, 6, i % 3, &random);
    g_autoptr (MwAnalysis) analysis = NULL;
    const MwGrid *repair;

    for (int wall = 0; wall < 6; wall++) {
      MwCell cell = random_cell (level, &random);

      mw_level_paint (level, mw_rect_spanning (cell, cell), MW_WALL);
    }
    analysis = mw_analysis_new (level, MW_PROOF, NULL);
    if (analysis->status != MW_UNSOLVABLE)
      continue;
    repair = analysis->marks[MW_MARK_REPAIR];
    g_assert_cmpint (repair != NULL ? mw_grid_count (repair) : -1, ==, count_fewest_walls (level));
    n_hopeless += repair == NULL;
    if (repair == NULL)
      continue;
    mw_grid_fill_mask (level->walls, repair, FALSE);
    mw_level_tidy (level);
    g_assert_true (is_solvable (level));
    n_repaired++;
  }
  g_assert_cmpint (n_repaired, >, 300);
  g_assert_cmpint (n_hopeless, >, 10);
}

static void
reach_length_and_chokepoints_agree_with_brute_force (void)
{
  MwRandom random = { 2 };
  int n_chokepoints = 0;

  for (int i = 0; i < 1200; i++) {
    g_autoptr (MwLevel) level = random_level_with_fixtures (3, 7, 10, i % 2, &random);
    g_autoptr (MwAnalysis) analysis = mw_analysis_new (level, MW_PROOF, NULL);
    g_autoptr (BruteForce) right =
        analysis->status != MW_INCOMPLETE ? brute_force_new (level) : NULL;
    MwDifficulty difficulty = { 0 };

    if (right == NULL)
      continue;
    g_assert_cmpint (analysis->unreachable, ==,
                     3 * 7 - mw_grid_count (level->walls) - mw_grid_count (right->reach));
    g_assert_cmpint (analysis->marks[MW_MARK_BRANCHES]->rows, ==, level->rows);
    g_assert_cmpint (analysis->loops, >=, 0);
    g_assert_cmpint (mw_difficulty_of (level, MW_PROOF, &difficulty, NULL), ==, right->length >= 0);
    g_assert_cmpint (analysis->difficulty.tenths, ==, difficulty.tenths);
    g_assert_cmpint (difficulty.length.steps, ==, MAX (right->length, 0));
    for (MwCell cell = MW_NO_CELL; right->steps >= 0 && mw_grid_next (right->reach, &cell);) {
      g_autoptr (MwLevel) walled = mw_level_copy (level);
      g_autoptr (BruteForce) without = NULL;

      /* A brush passes over markers and fixtures. */
      mw_level_paint (walled, mw_rect_spanning (cell, cell), MW_WALL);
      if (!mw_grid_get (walled->walls, cell))
        continue;
      without = brute_force_new (walled);
      g_assert_cmpint (mw_grid_get (analysis->marks[MW_MARK_CHOKEPOINTS], cell), ==,
                       without->steps < 0);
      n_chokepoints += without->steps < 0;
    }
  }
  g_assert_cmpint (n_chokepoints, >, 200);
}

static void
tunnels_and_teleporters_make_loops (void)
{
  static const struct {
    const char *rows;
    MwWrap wrap;
    int loops;
    int dead_ends;
  } cases[] = {
    { "#####/.S.E./#####", MW_WRAP_NONE, 0, 2 },
    { "#####/.S.E./#####", MW_WRAP_LEFT_RIGHT, 1, 0 },
    { "1S.E1", MW_WRAP_NONE, 1, 0 },
    { "S../.../..E", MW_WRAP_LEFT_RIGHT, 1, 0 },
    { "S../.../..E", MW_WRAP_BOTH, 2, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwAnalysis) analysis = analyse (cases[i].rows, cases[i].wrap);

    g_assert_cmpint (analysis->loops, ==, cases[i].loops);
    g_assert_cmpint (analysis->dead_ends, ==, cases[i].dead_ends);
  }
}

static void
the_way_to_a_key_is_no_wrong_turn (void)
{
  g_autoptr (MwAnalysis) analysis = analyse ("r.S.RE/##.###/##.###", MW_WRAP_NONE);

  g_assert_cmpint (analysis->difficulty.length.steps, ==, 7);
  g_assert_cmpint (mw_grid_count (analysis->marks[MW_MARK_BRANCHES]), ==, 2);
  g_assert_false (mw_grid_get (analysis->marks[MW_MARK_BRANCHES], MW_CELL (0, 0)));
}

static void
a_fixture_that_changes_no_walk_changes_no_score (void)
{
  MwRandom random = { 3 };
  int n_rated = 0;

  for (int i = 0; i < 200; i++) {
    g_autoptr (MwLevel) level = random_level_with_fixtures (9, 12, 0, 0, &random);
    g_autoptr (GArray) list = mw_fixtures_list (NULL);
    MwCell cell = random_cell (level, &random);
    MwDifficulty plain;
    MwDifficulty changed;

    level->details.wrap = MW_WRAP_NONE;
    if (mw_level_get (level, cell) != MW_FLOOR || !mw_difficulty_of (level, MW_PROOF, &plain, NULL))
      continue;
    mw_fixture_list_add (list, (MwFixture){ cell, MW_KEY, .name = mw_fixture_intern_name ("red") });
    mw_level_set_fixtures (level, list);
    g_assert_true (mw_difficulty_of (level, MW_PROOF, &changed, NULL));
    g_assert_cmpint (changed.tenths, ==, plain.tenths);
    n_rated++;
  }
  g_assert_cmpint (n_rated, >, 50);
}

static void
a_tunnel_mouth_breaks_no_house_rule (void)
{
  g_autoptr (MwLevel) level = fixture_level_from_rows ("#####/.S.E./#####");
  int counts[MW_N_RULES];

  mw_level_set_property (level, "rules", "no-dead-ends closed-border");
  g_assert_cmpint (mw_rules_check (level, counts, NULL), ==, 4);
  level->details.wrap = MW_WRAP_LEFT_RIGHT;
  g_assert_cmpint (mw_rules_check (level, counts, NULL), ==, 0);
}

static void
a_gated_pen_is_not_marked_as_sealed (void)
{
  g_autoptr (MwLevel) level = fixture_level_from_rows ("SE=.....#.");
  g_autoptr (MwAnalysis) analysis = NULL;

  mw_level_add_pin (level, MW_CELL (0, 3), "ghost");
  analysis = mw_analysis_new (level, MW_PROOF, NULL);
  g_assert_cmpint (analysis->unreachable, ==, 6);
  g_assert_cmpint (mw_grid_count (analysis->marks[MW_MARK_SEALED]), ==, 1);
}

static void
the_treats_that_a_walk_must_give_up_are_marked (void)
{
  g_autoptr (MwAnalysis) analysis = analyse ("*<S>*>*", MW_WRAP_NONE);

  g_assert_cmpint (mw_grid_count (analysis->marks[MW_MARK_LOST_TREATS]), ==, 1);
  g_assert_true (mw_grid_get (analysis->marks[MW_MARK_LOST_TREATS], MW_CELL (0, 0)));
}

static void
a_prediction_knows_the_tunnel (void)
{
  g_autoptr (MwLevel) before = fixture_level_from_rows ("S....E#");
  g_autoptr (MwLevel) after = fixture_level_from_rows ("S....E.");
  g_autofree char *phrase = NULL;

  before->details.wrap = after->details.wrap = MW_WRAP_LEFT_RIGHT;
  phrase = mw_prediction_describe (before, after, NULL);
  g_assert_cmpstr (phrase, ==, "shortens the route by 3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (a_repair_works_and_no_smaller_one_does);
  ADD_TEST (reach_length_and_chokepoints_agree_with_brute_force);
  ADD_TEST (tunnels_and_teleporters_make_loops);
  ADD_TEST (the_way_to_a_key_is_no_wrong_turn);
  ADD_TEST (a_fixture_that_changes_no_walk_changes_no_score);
  ADD_TEST (a_tunnel_mouth_breaks_no_house_rule);
  ADD_TEST (a_gated_pen_is_not_marked_as_sealed);
  ADD_TEST (the_treats_that_a_walk_must_give_up_are_marked);
  ADD_TEST (a_prediction_knows_the_tunnel);
  return g_test_run ();
}
