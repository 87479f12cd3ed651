/* The solvers and the game against brute force, on levels that wrap or have fixtures. */
#include "brute-force.h"
#include "model/play/game.h"
#include "solve/judging/connectivity.h"
#include "solve/judging/softlock.h"
#include "solve/search/reach.h"
#include "solve/tours/directed-tour.h"
#include "solve/tours/stop-order.h"
#include "solve/tours/tour.h"

#define N_LEVELS 3000

/* Always with a start, and an end or a treat. */
static MwLevel *
small_level (MwRandom *random)
{
  for (;;) {
    int rows = 1 + (int) mw_random_below (random, 6);
    int cols = 2 + (int) mw_random_below (random, 6);
    int n_fixtures = (int) mw_random_below (random, 2 + rows * cols / 2);
    int n_treats = (int) mw_random_below (random, 5);
    g_autoptr (MwLevel) level =
        random_level_with_fixtures (rows, cols, n_fixtures, n_treats, random);

    if (mw_cell_is_set (level->details.start) &&
        (mw_cell_is_set (level->details.end) || mw_grid_count (level->treats) > 0))
      return g_steal_pointer (&level);
  }
}

/* Fails unless one step leads to @cell. */
static void
step_to (const MwLevel *level, State *state, MwCell cell)
{
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    State next = *state;

    if (naive_step (level, &next, direction) && mw_cell_equal (next.cell, cell)) {
      *state = next;
      return;
    }
  }
  g_assert_not_reached ();
}

static State
follow (const MwLevel *level, const GArray *places, guint length)
{
  State state = { level->details.start };

  g_assert_true (mw_cell_equal (g_array_index (places, MwPlace, 0).cell, state.cell));
  for (guint i = 1; i < length; i++)
    step_to (level, &state, g_array_index (places, MwPlace, i).cell);
  return state;
}

static MwStatus
status_of (const MwLevel *level)
{
  MwVerdict verdict = mw_verdict_compute (level, NULL, NULL);

  return mw_verdict_get_status (&verdict);
}

static void
verdict_steps_and_reach_agree_with_brute_force (void)
{
  MwRandom random = { 1 };
  int by_cause[MW_CAUSE_TOO_MANY_KEYS + 1] = { 0 };

  for (int i = 0; i < N_LEVELS * 2; i++) {
    g_autoptr (MwLevel) level = small_level (&random);
    g_autoptr (BruteForce) right = brute_force_new (level);
    g_autoptr (MwGrid) reach = mw_reach_from (level, level->details.start, NULL);
    int steps;
    MwVerdict verdict = mw_verdict_compute (level, &steps, NULL);

    g_assert_cmpint (mw_verdict_get_status (&verdict), ==,
                     right->length >= 0 ? MW_SOLVABLE : MW_UNSOLVABLE);
    g_assert_cmpint (steps, ==, right->steps);
    g_assert_cmpint (verdict.treats_reachable, ==,
                     mw_grid_count_shared (right->reach, level->treats));
    g_assert_true (mw_grid_equal (reach, right->reach));
    by_cause[verdict.cause]++;
  }
  for (MwCause cause = 0; cause <= MW_CAUSE_NO_SINGLE_WALK; cause++)
    g_assert_true (by_cause[cause] > 0 || cause == MW_CAUSE_KEY_STRANDED);
}

static void
both_searches_take_legal_steps (void)
{
  MwRandom random = { 2 };

  for (int i = 0; i < N_LEVELS; i++) {
    g_autoptr (MwLevel) level = small_level (&random);
    g_autoptr (BruteForce) right = brute_force_new (level);
    g_autoptr (MwSearch) search = mw_search_new (level, i % 2 ? MW_DFS : MW_BFS, NULL);
    g_autoptr (GArray) route = NULL;
    State state = { level->details.start };

    mw_search_begin (search, level->details.start);
    g_assert_cmpint (mw_search_run_to (search, level->details.end), ==, right->steps >= 0);
    if (right->steps < 0)
      continue;
    route = mw_search_extend_walk (search, NULL);
    for (guint step = 1; step < route->len; step++)
      step_to (level, &state, g_array_index (route, MwPlace, step).cell);
    g_assert_true (mw_cell_equal (state.cell, level->details.end));
    g_assert_true (i % 2 || (int) route->len - 1 == right->steps);
  }
}

static void
tours_of_few_treats_are_shortest (void)
{
  MwRandom random = { 3 };
  int n_tours = 0;

  for (int i = 0; i < N_LEVELS; i++) {
    g_autoptr (MwLevel) level = small_level (&random);
    g_autoptr (BruteForce) right = brute_force_new (level);
    MwLength length;

    if (right->length < 0)
      continue;
    length = mw_tour_measure (level, MW_PROOF, NULL);
    g_assert_cmpint (length.steps, ==, right->length);
    g_assert_true (length.exact);
    n_tours += mw_grid_count (level->treats) > 0;
  }
  g_assert_cmpint (n_tours, >, N_LEVELS / 10);
}

static void
tours_of_many_treats_are_walks_that_finish (void)
{
  MwRandom random = { 4 };
  int n_tours = 0;

  for (int i = 0; i < 400; i++) {
    g_autoptr (MwLevel) level = random_level_with_fixtures (8, 9, 14, 31, &random);
    g_autoptr (GArray) walk = NULL;
    int lower_bound;

    if (mw_grid_count (level->treats) <= MW_EXACT_TREATS || status_of (level) != MW_SOLVABLE)
      continue;
    walk = mw_directed_tour_find (level, &lower_bound, NULL);
    g_assert_true (naive_is_finished (level, follow (level, walk, walk->len)));
    g_assert_cmpint (lower_bound, <, walk->len);
    n_tours++;
  }
  g_assert_cmpint (n_tours, >, 40);
}

static void
a_softlock_ends_at_the_point_of_no_return (void)
{
  MwRandom random = { 5 };
  int by_outcome[2] = { 0 };

  for (int i = 0; i < N_LEVELS * 2; i++) {
    g_autoptr (MwLevel) level = small_level (&random);
    g_autoptr (BruteForce) right = brute_force_new (level);
    g_autoptr (MwSoftlock) softlock =
        right->length >= 0 ? mw_softlock_find (level, MW_WORK_LIMIT, NULL) : NULL;

    if (softlock == NULL)
      continue;
    g_assert_cmpint (softlock->exists, ==, right->has_softlock ? MW_YES : MW_NO);
    by_outcome[softlock->exists]++;
    for (guint length = 1; right->has_softlock && length <= softlock->walk->len; length++) {
      State state = follow (level, softlock->walk, length);

      g_assert_false (naive_is_finished (level, state));
      g_assert_cmpint (brute_force_can_finish (right, state), ==, length < softlock->walk->len);
    }
  }
  g_assert_cmpint (MIN (by_outcome[MW_NO], by_outcome[MW_YES]), >, 100);
}

static void
a_softlock_beyond_the_work_allowed_is_not_guessed (void)
{
  g_autoptr (MwLevel) level = fixture_level_from_rows ("S..>E/.#*##");
  g_autoptr (MwSoftlock) hurried = mw_softlock_find (level, 0, NULL);
  g_autoptr (MwSoftlock) softlock = mw_softlock_find (level, MW_WORK_LIMIT, NULL);

  g_assert_cmpint (hurried->exists, ==, MW_UNKNOWN);
  g_assert_true (mw_cell_equal (mw_softlock_get_point_of_no_return (softlock), MW_CELL (0, 3)));
}

static void
the_game_follows_the_rule (void)
{
  MwRandom random = { 6 };

  for (int i = 0; i < 300; i++) {
    g_autoptr (MwLevel) level = small_level (&random);
    MwGame *game = mw_game_new (level);
    State state = { level->details.start };

    for (int step = 0; step < 60 && !game->is_won; step++) {
      MwDirection direction = mw_random_below (&random, MW_N_DIRECTIONS);

      g_assert_cmpint (mw_game_move (game, direction, 0), ==,
                       naive_step (level, &state, direction));
      g_assert_true (mw_cell_equal (game->player, state.cell));
      g_assert_cmpint (game->is_won, ==, naive_is_finished (level, state));
    }
    mw_game_free (game);
  }
}

static void
the_verdict_stays_right_from_edit_to_edit (void)
{
  MwRandom random = { 7 };
  int by_status[MW_N_STATUSES] = { 0 };

  for (int round = 0; round < 12; round++) {
    g_autoptr (MwLevel) level =
        random_level_with_fixtures (60 + 9 * round, 150 - 7 * round, 40, 0, &random);
    g_autoptr (MwConnectivity) connectivity = mw_connectivity_new ();

    for (int edit = 0; edit < 30; edit++) {
      MwCell cell = random_cell (level, &random);
      g_autoptr (MwGrid) reach = NULL;
      MwVerdict verdict;

      switch (mw_random_below (&random, 6)) {
      case 0:
        add_random_fixture (level, &random);
        break;
      case 1:
        level->details.wrap = mw_random_below (&random, 4);
        break;
      case 2:
        mw_level_remove_fixtures (level, (MwRect){ cell.row, cell.col, 20, 20 });
        break;
      case 3:
        mw_level_paint (level,
                        edit % 2 ? (MwRect){ cell.row, 0, 1, level->cols }
                                 : (MwRect){ 0, cell.col, level->rows, 1 },
                        MW_WALL);
        break;
      default:
        if (!mw_cell_equal (cell, level->details.start))
          mw_level_set (level, cell, edit % 2 ? MW_END : MW_TREAT);
      }
      g_assert_true (mw_connectivity_update (connectivity, level, G_MAXINT, NULL));
      verdict = mw_connectivity_get_verdict (connectivity);
      reach = mw_reach_from (level, level->details.start, NULL);
      g_assert_cmpint (verdict.end_reachable, ==, mw_grid_get (reach, level->details.end));
      g_assert_cmpint (verdict.treats_reachable, ==, mw_grid_count_shared (reach, level->treats));
      by_status[mw_verdict_get_status (&verdict)]++;
    }
  }
  g_assert_cmpint (MIN (by_status[MW_SOLVABLE], by_status[MW_UNSOLVABLE]), >, 20);
}

static void
the_verdict_names_its_cause (void)
{
  static const struct {
    const char *rows;
    const char *sentence;
    int culprit;
  } cases[] = {
    { "S.Rr.E", "Unsolvable: the red key is behind the red door", 2 },
    { "S.G.E", "Unsolvable: the green door has no key", 2 },
    { "b#SBE", "Unsolvable: the blue key cannot be reached", 3 },
    { "r<SRE", "Unsolvable: there is no way from the red key to its door", 3 },
    { "S<.E", "Unsolvable: a one-way cell bars the way", 1 },
    { "*<S>*", "Unsolvable: no one walk collects every treat", -1 },
    { "S=.E>", "Unsolvable: the end cannot be reached", -1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwLevel) level = fixture_level_from_rows (cases[i].rows);
    MwVerdict verdict = mw_verdict_compute (level, NULL, NULL);
    g_autofree char *sentence = mw_verdict_describe (&verdict, NULL);

    g_assert_cmpstr (sentence, ==, cases[i].sentence);
    g_assert_cmpint (verdict.culprits[0].col, ==, cases[i].culprit);
  }
}

/* An open level with a key and a door of every name, and @n_arrows rows of one-way cells with
 * treats. */
static MwVerdict
judge_crowded_level (int side, int n_arrows)
{
  g_autoptr (MwLevel) level = mw_level_new (side, side);
  g_autoptr (GArray) list = mw_fixtures_list (NULL);

  mw_level_set (level, MW_CELL (0, 0), MW_START);
  mw_level_set (level, MW_CELL (0, 1), MW_END);
  mw_level_paint (level, (MwRect){ 5, 0, n_arrows, side }, MW_TREAT);
  for (int i = 0; i < 2 * MW_MAX_KEY_NAMES; i++)
    mw_fixture_list_add (list, (MwFixture){ MW_CELL (2, 2 * i), i % 2 ? MW_DOOR : MW_KEY,
                                            .name = mw_fixture_intern_name (&"abcdefgh"[i / 2]) });
  for (int i = 0; i < n_arrows * side; i++)
    mw_fixture_list_add (
        list, (MwFixture){ MW_CELL (5 + i / side, i % side), MW_ONE_WAY, .arrow = MW_DOWN });
  mw_level_set_fixtures (level, list);
  return mw_verdict_compute (level, NULL, NULL);
}

static void
a_verdict_beyond_a_limit_is_undecided (void)
{
  MwVerdict large = judge_crowded_level (1025, 0);
  MwVerdict intricate = judge_crowded_level (200, 190);

  g_assert_cmpint (judge_crowded_level (1024, 0).cause, ==, MW_CAUSE_WALLS);
  g_assert_cmpint (large.cause, ==, MW_CAUSE_TOO_MANY_KEYS);
  g_assert_cmpint (intricate.cause, ==, MW_CAUSE_TOO_INTRICATE);
  g_assert_cmpint (mw_verdict_get_status (&large), ==, MW_UNDECIDED);
  g_assert_cmpint (mw_verdict_get_status (&intricate), ==, MW_UNDECIDED);
}

static void
ghosts_pass_gates_but_no_doors (void)
{
  g_autoptr (MwLevel) level = fixture_level_from_rows (".=SrR.");
  g_autoptr (MwGrid) goals = mw_grid_new (1, 6);
  g_autoptr (MwGrid) reach = NULL;

  mw_grid_set (goals, level->details.start, TRUE);
  reach = mw_reach_for_ghosts (level, goals);
  g_assert_true (mw_grid_get (reach, MW_CELL (0, 0)));
  g_assert_false (mw_grid_get (reach, MW_CELL (0, 5)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (verdict_steps_and_reach_agree_with_brute_force);
  ADD_TEST (both_searches_take_legal_steps);
  ADD_TEST (tours_of_few_treats_are_shortest);
  ADD_TEST (tours_of_many_treats_are_walks_that_finish);
  ADD_TEST (a_softlock_ends_at_the_point_of_no_return);
  ADD_TEST (a_softlock_beyond_the_work_allowed_is_not_guessed);
  ADD_TEST (the_game_follows_the_rule);
  ADD_TEST (the_verdict_stays_right_from_edit_to_edit);
  ADD_TEST (the_verdict_names_its_cause);
  ADD_TEST (a_verdict_beyond_a_limit_is_undecided);
  ADD_TEST (ghosts_pass_gates_but_no_doors);
  return g_test_run ();
}
