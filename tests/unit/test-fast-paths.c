/* The word-parallel search and the live connectivity, against the naive solver. */
#include "core/line.h"
#include "generate/generator.h"
#include "solve/judging/connectivity.h"
#include "solve/search/beeline.h"
#include "solve/search/room-steps.h"
#include "solve/search/steps.h"
#include "support.h"

static const int sides[] = { 1, 2, 7, 8, 9, 63, 64, 65, 127, 128, 129, 193, 257 };

static MwLevel *
spiral (int rows, int cols)
{
  MwLevel *level = mw_level_new (rows, cols);

  for (MwRect ring = { 1, 1, rows - 2, cols - 2 }; ring.rows > 2 && ring.cols > 2;
       ring = mw_rect_grow (ring, -2)) {
    mw_level_paint (level, ring, MW_WALL);
    mw_level_paint (level, mw_rect_grow (ring, -1), MW_FLOOR);
    mw_level_set (level, MW_CELL (ring.row + 1, ring.col), MW_FLOOR);
    mw_level_set (level, MW_CELL (ring.row, ring.col - 1), MW_WALL);
  }
  mw_level_set (level, MW_CELL (rows / 2, cols / 2), MW_END);
  mw_level_set (level, MW_CELL (0, 0), MW_START);
  return level;
}

static MwLevel *
make (int kind, int rows, int cols, MwRandom *random)
{
  MwLevel *level;

  if (kind == 0)
    return spiral (rows, cols);
  if (kind == 1 && MIN (rows, cols) >= 5)
    return mw_generator_run (mw_generator_named ("backtracker"), rows, cols, FALSE,
                             mw_random_next (random));
  level = random_level (rows, cols, kind == 2 ? 0 : 10 * kind, random);
  for (int i = 0; kind == 2 && i < rows * cols; i++)
    mw_level_paint (level, (MwRect){ i / cols, i % cols, 1, 1 }, (i / cols + i % cols) % 2);
  return level;
}

static void
assert_steps_are_right (const MwLevel *level, MwCell from, MwCell to)
{
  g_assert_cmpint (mw_minimum_steps (level, from, to, NULL), ==, naive_steps (level, from, to));
}

static void
edit_at_random (MwLevel *level, MwRandom *random)
{
  MwCell cell = random_cell (level, random);
  int choice = mw_random_below (random, 12);
  MwLine line = mw_line (cell, choice < 2 ? random_cell (level, random) : cell);

  if (choice >= 7)
    mw_level_set (level, cell, choice - 7);
  else
    do
      mw_level_paint (level, mw_rect_spanning (line.at, line.at), choice % 2);
    while (mw_line_advance (&line));
}

static void
both_stay_exact_through_long_edit_sequences (void)
{
  MwRandom random = { 10 };
  g_autoptr (MwConnectivity) connectivity = mw_connectivity_new ();

  for (gsize round = 0; round < 5 * G_N_ELEMENTS (sides); round++) {
    g_autoptr (MwLevel) level =
        make ((int) round % 5, sides[round / 5],
              sides[mw_random_below (&random, G_N_ELEMENTS (sides))], &random);

    for (int i = 0; i < 150; i++) {
      g_assert_true (mw_connectivity_update (connectivity, level, G_MAXINT, NULL));
      assert_verdict_is_right (level, mw_connectivity_get_verdict (connectivity));
      assert_steps_are_right (level, level->details.start, level->details.end);
      edit_at_random (level, &random);
    }
  }
}

static void
the_threaded_search_is_exact (void)
{
  MwRandom random = { 11 };

  for (int kind = 0; kind < 5; kind++) {
    g_autoptr (MwLevel) level = make (kind, 1025, 1090, &random);

    assert_steps_are_right (level, level->details.start, level->details.end);
    for (int i = 0; i < 8; i++)
      assert_steps_are_right (level, random_cell (level, &random), random_cell (level, &random));
    /* This makes a maze of rooms into one for the waves. */
    mw_grid_set (level->walls, MW_CELL (2, 2), FALSE);
    assert_steps_are_right (level, level->details.start, level->details.end);
  }
}

static void
the_widest_checkerboard_does_not_overflow_its_labels (void)
{
  g_autoptr (MwLevel) level = make (2, 130, MW_MAX_SIDE, &(MwRandom){ 12 });
  g_autoptr (MwConnectivity) connectivity = mw_connectivity_new ();

  mw_level_paint (level, (MwRect){ 64, 0, 1, MW_MAX_SIDE }, MW_TREAT);
  mw_level_set (level, MW_CELL (64, MW_MAX_SIDE - 1), MW_START);
  mw_connectivity_update (connectivity, level, G_MAXINT, NULL);
  assert_verdict_is_right (level, mw_connectivity_get_verdict (connectivity));
}

static void
an_update_that_is_refused_or_cancelled_can_be_made_later (void)
{
  g_autoptr (MwLevel) level = spiral (200, 200);
  g_autoptr (MwConnectivity) connectivity = mw_connectivity_new ();
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  g_cancellable_cancel (cancelled);
  g_assert_false (mw_connectivity_update (connectivity, level, G_MAXINT, cancelled));
  g_assert_true (mw_connectivity_update (connectivity, level, 16, NULL));
  mw_level_paint (level, (MwRect){ 50, 0, 1, 200 }, MW_WALL);
  g_assert_false (mw_connectivity_update (connectivity, level, 1, NULL));
  g_assert_true (mw_connectivity_update (connectivity, level, 4, NULL));
  assert_verdict_is_right (level, mw_connectivity_get_verdict (connectivity));
}

static void
raise_pillars (MwLevel *level)
{
  for (int row = 0; row < level->rows; row += 2)
    for (int col = 0; col < level->cols; col += 2)
      mw_grid_set (level->walls, MW_CELL (row, col), TRUE);
}

static void
mazes_of_rooms_are_exact_from_any_cell (void)
{
  MwRandom random = { 13 };

  for (int round = 0; round < 300; round++) {
    g_autoptr (MwLevel) level =
        random_level (1 + mw_random_below (&random, 40), 1 + mw_random_below (&random, 280),
                      5 * (round % 6), &random);

    raise_pillars (level);
    for (int i = 0; i < 12; i++)
      assert_steps_are_right (level, random_cell (level, &random), random_cell (level, &random));
  }
}

static void
the_search_over_rooms_takes_markers_in_rooms_passages_and_gaps (void)
{
  MwRandom random = { 15 };

  for (int round = 0; round < 108; round++) {
    g_autoptr (MwLevel) level =
        random_level (4 + round % 6, 4 + round / 6 % 6, 15 * (round / 36), &random);
    int n_cells = level->rows * level->cols;

    raise_pillars (level);
    for (int pair = 0; pair < n_cells * n_cells; pair++) {
      MwCell from = MW_CELL (pair / n_cells / level->cols, pair / n_cells % level->cols);
      MwCell to = MW_CELL (pair % n_cells / level->cols, pair % level->cols);
      int expected = naive_steps (level, from, to);
      int steps;

      if (mw_grid_get (level->walls, from) || mw_grid_get (level->walls, to) || expected == 0 ||
          expected == 1)
        continue;
      g_assert_true (mw_rooms_count_steps (level->walls, from, to, NULL, &steps));
      g_assert_cmpint (steps, ==, expected);
    }
  }
}

static void
the_widest_maze_of_rooms_is_exact (void)
{
  g_autoptr (MwLevel) level = mw_level_new (6, MW_MAX_SIDE);
  MwCell last = MW_CELL (5, MW_MAX_SIDE - 1);

  raise_pillars (level);
  assert_steps_are_right (level, MW_CELL (1, 0), last);
  assert_steps_are_right (level, last, MW_CELL (0, 1));
}

static void
a_front_of_thousands_of_rooms_is_exact_and_can_be_cancelled (void)
{
  g_autoptr (MwLevel) pillars = mw_level_new (1501, 1501);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  MwCell centre = MW_CELL (751, 751);

  raise_pillars (pillars);
  g_assert_cmpint (mw_minimum_steps (pillars, centre, MW_CELL (1, 1), NULL), ==, 1500);
  g_cancellable_cancel (cancelled);
  g_assert_cmpint (mw_minimum_steps (pillars, centre, MW_CELL (1, 1), cancelled), ==, MW_NO_ROUTE);
}

static void
the_beeline_is_exact_or_gives_up (void)
{
  MwRandom random = { 14 };
  int n_detoured = 0;
  int n_given_up = 0;

  for (int round = 0; round < 1500; round++) {
    g_autoptr (MwLevel) level =
        random_level (1 + mw_random_below (&random, 60), 1 + mw_random_below (&random, 260),
                      8 * (round % 6), &random);
    MwCell from = random_cell (level, &random);
    MwCell to = random_cell (level, &random);
    int steps;

    mw_grid_set (level->walls, from, FALSE);
    mw_grid_set (level->walls, to, FALSE);
    if (!mw_beeline_count_steps (level->walls, from, to, &steps)) {
      n_given_up++;
      continue;
    }
    g_assert_cmpint (steps, ==, naive_steps (level, from, to));
    n_detoured += steps > ABS (from.row - to.row) + ABS (from.col - to.col);
  }
  g_assert_cmpint (MIN (n_detoured, n_given_up), >, 50);
}

static void
the_waves_follow_tunnels_and_fixtures_as_the_graph_does (void)
{
  MwRandom random = { 16 };
  int n_shortened = 0;

  for (int round = 0; round < 120; round++) {
    int side = round % 20 == 0 ? 1025 : 1 + mw_random_below (&random, 90);
    g_autoptr (MwLevel) level = make (round / 20 % 5, side, side + round % 7, &random);
    g_autoptr (GArray) list = mw_fixtures_list (NULL);
    g_autoptr (MwSearch) search = NULL;
    int plain = mw_minimum_steps (level, level->details.start, level->details.end, NULL);
    int steps;

    level->details.wrap = round % 4;
    for (int i = 0; i < round % 3 * side / 2; i++) {
      MwCell cell = random_cell (level, &random);

      mw_fixture_list_add (list, (MwFixture){ cell, i % 2 ? MW_ONE_WAY : MW_TELEPORTER,
                                              random_cell (level, &random), .arrow = i / 2 % 4 });
    }
    mw_level_set_fixtures (level, list);
    search = mw_search_new (level, MW_BFS, NULL);
    mw_search_begin (search, level->details.start);
    steps = mw_search_run_to (search, level->details.end) ? mw_search_get_distance (search)
                                                          : MW_NO_ROUTE;
    g_assert_cmpint (mw_minimum_steps (level, level->details.start, level->details.end, NULL), ==,
                     steps);
    n_shortened += steps != MW_NO_ROUTE && steps < plain;
  }
  g_assert_cmpint (n_shortened, >, 15);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (both_stay_exact_through_long_edit_sequences);
  ADD_TEST (the_threaded_search_is_exact);
  ADD_TEST (the_widest_checkerboard_does_not_overflow_its_labels);
  ADD_TEST (an_update_that_is_refused_or_cancelled_can_be_made_later);
  ADD_TEST (mazes_of_rooms_are_exact_from_any_cell);
  ADD_TEST (the_search_over_rooms_takes_markers_in_rooms_passages_and_gaps);
  ADD_TEST (the_widest_maze_of_rooms_is_exact);
  ADD_TEST (a_front_of_thousands_of_rooms_is_exact_and_can_be_cancelled);
  ADD_TEST (the_beeline_is_exact_or_gives_up);
  ADD_TEST (the_waves_follow_tunnels_and_fixtures_as_the_graph_does);
  return g_test_run ();
}
