#include "brute-force.h"
#include "generate/level-batch.h"
#include "solve/judging/check.h"
#include "solve/tours/directed-tour.h"
#include "solve/tours/stop-order.h"
#include "solve/tours/stop-walk.h"
#include "solve/tours/sweep.h"
#include "solve/tours/tour.h"

/* By the tests' own rule of movement. */
static void
assert_replays (const MwLevel *level, const guint8 *moves, int steps)
{
  g_autoptr (MwLevel) bare = mw_level_copy (level);
  g_autoptr (MwGrid) left = mw_grid_copy (level->treats);
  State state = { level->details.start };

  mw_grid_fill (bare->treats, mw_level_bounds (level), FALSE);
  for (int i = 0; i < steps; i++) {
    g_assert_true (naive_step (bare, &state, moves[i]));
    mw_grid_set (left, state.cell, FALSE);
  }
  g_assert_cmpint (mw_grid_count (left), ==, 0);
  g_assert_true (!mw_cell_is_set (level->details.end) ||
                 mw_cell_equal (state.cell, level->details.end));
}

static void
assert_plan_replays (MwWalkPlan *plan)
{
  int steps = plan->steps;
  g_autofree guint8 *moves = mw_walk_plan_unroll (plan);

  assert_replays (plan->network->level, moves, steps);
}

static MwTour *
find_checked (const MwLevel *level, MwEffort effort)
{
  MwTour *tour = mw_tour_new (level, effort, NULL);

  assert_replays (level, tour->moves, tour->length.steps);
  g_assert_cmpint (tour->lower_bound, <=, tour->length.steps);
  g_assert_cmpint (tour->length.exact, ==, tour->lower_bound == tour->length.steps);
  return tour;
}

static gboolean
has_tour (const MwLevel *level)
{
  MwVerdict verdict = mw_verdict_compute (level, NULL, NULL);

  return mw_verdict_get_status (&verdict) == MW_SOLVABLE && verdict.treats > 0;
}

/* With loops and dead ends, and by chance an end and wrapping. */
static MwLevel *
random_board (int side, int n_treats, MwRandom *random)
{
  MwLevel *level =
      random_level (2 + mw_random_below (random, side), 1 + mw_random_below (random, side),
                    22 + mw_random_below (random, 16), random);

  level->details.wrap = mw_random_below (random, 4);
  if (mw_random_below (random, 2))
    mw_level_set (level, level->details.end, MW_FLOOR);
  for (int i = 0; i < n_treats; i++) {
    MwCell cell = random_cell (level, random);

    if (mw_level_get (level, cell) == MW_FLOOR)
      mw_level_set (level, cell, MW_TREAT);
  }
  return level;
}

/* Held and Karp's method on the whole level, with no branch cut off. */
static int
find_by_held_karp (const MwLevel *level)
{
  g_autoptr (GArray) walk = mw_directed_tour_find (level, &(int){ 0 }, NULL);

  return (int) walk->len - 1;
}

static MwLevel *
generate (const char *generator, int rows, int cols, int treats, int braid, int seed)
{
  MwRecipe recipe = { mw_generator_named (generator), rows, cols, .braid = braid,
                      .treats = treats };

  return mw_recipe_generate (&recipe, &(MwRandom){ seed });
}

static void
sweeps_agree_with_the_method_for_few_treats (void)
{
  MwRandom random = { 1 };
  int n_proven = 0;

  for (int i = 0; i < 900; i++) {
    g_autoptr (MwLevel) level =
        random_board (9, i % 50 == 0 ? MW_EXACT_TREATS : 1 + i % 13, &random);
    g_autoptr (MwNetwork) network = has_tour (level) ? mw_network_new (level, NULL) : NULL;
    g_autoptr (MwSweep) sweep = network != NULL ? mw_sweep_new (network, 20, 1 << 20) : NULL;
    int right = network != NULL ? find_by_held_karp (level) : 0;

    if (network != NULL) {
      g_autoptr (MwTour) tour = find_checked (level, MW_ESTIMATE);

      g_assert_cmpint (tour->lower_bound, ==, right);
    }
    /* The narrow one drops states, and must own up to it. */
    for (int n_states = 1; sweep != NULL && n_states < 100000; n_states *= 40000) {
      g_autoptr (MwWalkPlan) plan = NULL;
      int bound = 0;

      mw_sweep_run (sweep, n_states, &plan, &bound, NULL);
      g_assert_cmpint (bound, <=, right);
      if (plan == NULL)
        continue;
      g_assert_cmpint (plan->steps, >=, right);
      n_proven += n_states > 1 && plan->steps == bound;
      assert_plan_replays (plan);
    }
  }
  g_assert_cmpint (n_proven, >, 350);
}

static void
every_method_gives_a_legal_walk_and_an_honest_bound (void)
{
  MwRandom random = { 2 };
  int n_compared = 0;

  for (int i = 0; i < 150; i++) {
    g_autoptr (MwLevel) level = random_board (11, 60, &random);
    g_autoptr (MwNetwork) network = has_tour (level) ? mw_network_new (level, NULL) : NULL;
    g_autoptr (MwTour) tour = network != NULL ? find_checked (level, MW_ESTIMATE) : NULL;
    int bound = 0;

    for (int method = 0; tour != NULL && method < 2; method++) {
      g_autoptr (MwWalkPlan) plan = method ? mw_stop_walk_by_table (network, &bound, NULL)
                                           : mw_stop_walk_to_nearest (network, NULL);

      g_assert_cmpint (plan->steps, >=, tour->lower_bound);
      g_assert_cmpint (bound, <=, tour->length.steps);
      assert_plan_replays (plan);
      n_compared++;
    }
  }
  g_assert_cmpint (n_compared, >, 100);
}

static void
tours_among_fixtures_replay_too (void)
{
  MwRandom random = { 3 };
  int n_tours = 0;

  for (int i = 0; i < 200; i++) {
    g_autoptr (MwLevel) level = random_level_with_fixtures (7, 8, 8, 1 + i % 30, &random);

    if (has_tour (level) && ++n_tours > 0)
      mw_tour_free (find_checked (level, MW_PROOF));
  }
  g_assert_cmpint (n_tours, >, 30);
}

static void
arcade_boards_are_proven (void)
{
  for (int seed = 0; seed < 12; seed++) {
    g_autoptr (MwLevel) level = generate ("arcade", 31, 28, seed % 4 == 0 ? 40 : -1, 0, seed);
    g_autoptr (MwTour) estimate = NULL;
    g_autoptr (MwTour) proof = NULL;

    level->details.wrap = seed % 2 ? MW_WRAP_LEFT_RIGHT : MW_WRAP_NONE;
    mw_level_paint (level, (MwRect){ 1, 0, 1, 28 }, MW_FLOOR);
    estimate = find_checked (level, MW_ESTIMATE);
    proof = find_checked (level, MW_PROOF);
    g_assert_true (proof->length.exact);
    g_assert_cmpint (estimate->lower_bound, <=, proof->length.steps);
    g_assert_cmpint (estimate->length.steps, >=, proof->length.steps);
  }
}

static void
a_perfect_maze_is_always_proven (void)
{
  for (int side = 11; side < 400; side *= 3) {
    g_autoptr (MwLevel) level =
        mw_generator_run (mw_generator_named ("backtracker"), side, side + 6, FALSE, side);
    int n_links = side * (side + 6) - mw_grid_count (level->walls) - 1;
    g_autofree int *distances = naive_distances (level, level->details.start);
    int saved = distances[level->details.end.row * level->cols + level->details.end.col];

    /* Every link is walked twice, but those to the end, or else to the furthest cell. */
    for (int round = 0; round < 2; round++) {
      g_autoptr (MwTour) tour = NULL;

      mw_level_sprinkle (level, mw_level_bounds (level));
      tour = find_checked (level, MW_ESTIMATE);
      g_assert_cmpint (tour->lower_bound, ==, 2 * n_links - saved);
      mw_level_set (level, level->details.end, MW_FLOOR);
      for (int i = 0; i < level->rows * level->cols; i++)
        saved = MAX (saved, distances[i]);
    }
  }
}

static void
a_walk_that_runs_out_of_searching_still_fetches_every_treat (void)
{
  g_autoptr (MwLevel) level = mw_level_new (400, 601);
  g_autoptr (MwNetwork) network = NULL;
  g_autoptr (MwWalkPlan) plan = NULL;

  /* A ladder, on which the search for each next treat covers most of the rungs. */
  for (int col = 1; col < level->cols; col += 2) {
    mw_level_paint (level, (MwRect){ 1, col, level->rows - 2, 1 }, MW_WALL);
    mw_level_set (level, MW_CELL (level->rows / 2, col + 1), MW_TREAT);
  }
  mw_level_set (level, MW_CELL (0, 0), MW_START);
  network = mw_network_new (level, NULL);
  plan = mw_stop_walk_to_nearest (network, NULL);
  assert_plan_replays (plan);
  mw_tour_free (find_checked (level, MW_ESTIMATE));
}

static void
a_level_that_is_made_to_a_length_has_it_when_proven (void)
{
  MwRecipe recipe = { mw_generator_named ("arcade"),      31,        28, 1, .treats = 40,
                      .target.steps = { TRUE, 190, 192 }, .count = 3 };
  g_autoptr (GArray) made = mw_level_batch_generate (&recipe, NULL, NULL, NULL, NULL);

  for (guint i = 0; i < made->len; i++)
    g_assert_cmpint (
        ABS (mw_tour_measure (g_array_index (made, MwCandidate, i).level, MW_PROOF, NULL).steps -
             191),
        <=, 1);
}

static void
the_proof_behind_a_rating_can_be_cancelled (void)
{
  g_autoptr (MwLevel) level = arcade_board (31, 28, 1);
  g_autoptr (MwCheck) check = mw_level_check (level, NULL, MW_ALL_DIAGNOSTICS, MW_WORK_LIMIT, NULL);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  g_cancellable_cancel (cancelled);
  g_assert_false (mw_check_rate (check, level, cancelled));
  g_assert_true (mw_check_rate (check, level, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (sweeps_agree_with_the_method_for_few_treats);
  ADD_TEST (every_method_gives_a_legal_walk_and_an_honest_bound);
  ADD_TEST (tours_among_fixtures_replay_too);
  ADD_TEST (arcade_boards_are_proven);
  ADD_TEST (a_perfect_maze_is_always_proven);
  ADD_TEST (a_walk_that_runs_out_of_searching_still_fetches_every_treat);
  ADD_TEST (a_level_that_is_made_to_a_length_has_it_when_proven);
  ADD_TEST (the_proof_behind_a_rating_can_be_cancelled);
  return g_test_run ();
}
