#include "solve/search/steps.h"
#include "solve/search/trace.h"
#include "solve/tours/tour.h"
#include "support.h"

static char *
visit_order (const char *rows, MwAlgorithm algorithm)
{
  g_autoptr (MwLevel) level = level_from_rows (rows);
  g_autoptr (MwSearch) search = mw_search_new (level, algorithm, NULL);
  GString *order = g_string_new (NULL);
  MwPlace at;

  mw_search_begin (search, level->details.start);
  while (mw_search_visit (search, &at))
    g_string_append_printf (order, "%d", at.cell.row * level->cols + at.cell.col);
  return g_string_free (order, FALSE);
}

static void
assert_walk (const MwLevel *level, const GArray *route)
{
  const MwPlace *cells = (const MwPlace *) (const void *) route->data;

  g_assert_true (mw_cell_equal (cells[0].cell, level->details.start));
  g_assert_true (mw_cell_equal (cells[route->len - 1].cell, level->details.end));
  for (guint i = 1; i < route->len; i++) {
    g_assert_true (mw_level_is_walkable (level, cells[i].cell));
    g_assert_cmpint (ABS (cells[i].cell.row - cells[i - 1].cell.row) +
                         ABS (cells[i].cell.col - cells[i - 1].cell.col),
                     ==, 1);
  }
}

/* NOLINTBEGIN(misc-no-recursion): tries every order of a few treats. */
static int
shortest_tour (MwLevel *level, MwCell at)
{
  int best = G_MAXINT;

  for (MwCell treat = MW_NO_CELL; mw_grid_next (level->treats, &treat);) {
    int length;

    mw_grid_set (level->treats, treat, FALSE);
    length = naive_steps (level, at, treat) + shortest_tour (level, treat);
    best = MIN (best, length);
    mw_grid_set (level->treats, treat, TRUE);
  }
  return best != G_MAXINT ? best : MAX (naive_steps (level, at, level->details.end), 0);
}

/* NOLINTEND(misc-no-recursion) */

static void
the_board_of_the_interface_takes_seven_steps (void)
{
  g_autoptr (MwLevel) level = level_from_rows ("E.../##.#/..../S...");

  g_assert_cmpint (mw_minimum_steps (level, level->details.start, level->details.end, NULL), ==, 7);
}

static void
neighbours_are_pushed_left_right_up_down (void)
{
  g_autofree char *bfs = visit_order (".../.S./...", MW_BFS);
  g_autofree char *dfs = visit_order (".../.S./...", MW_DFS);

  g_assert_cmpstr (bfs, ==, "435170628");
  g_assert_cmpstr (dfs, ==, "478612053");
}

static void
assert_shaded_as_visited (const MwLevel *level, const MwTrace *trace, MwSearch *search)
{
  int n_shaded = 0;
  MwPlace at;

  for (int i = 0; i < level->rows * level->cols; i++)
    n_shaded += trace->shades[i] != 0;
  g_assert_cmpint (n_shaded, ==, trace->n_visited);
  mw_search_begin (search, level->details.start);
  while (n_shaded-- > 0 && mw_search_visit (search, &at))
    g_assert_cmpuint (trace->shades[at.cell.row * level->cols + at.cell.col], >, 0);
}

static void
both_searches_agree_with_the_naive_solver (void)
{
  MwRandom random = { 3 };

  for (int round = 0; round < 600; round++) {
    g_autoptr (MwLevel) level =
        random_level (1 + round % 70, 1 + mw_random_below (&random, 140), round % 45, &random);
    int steps = naive_steps (level, level->details.start, level->details.end);

    for (MwAlgorithm algorithm = 0; algorithm < MW_N_ALGORITHMS; algorithm++) {
      g_autoptr (MwSearch) search = mw_search_new (level, algorithm, NULL);
      g_autoptr (MwTrace) trace = mw_trace_new (level, algorithm, &(MwProgress){ 0 });
      g_autoptr (GArray) route = NULL;

      assert_shaded_as_visited (level, trace, search);
      mw_search_begin (search, random_cell (level, &random));
      mw_search_run_to (search, random_cell (level, &random));
      mw_search_begin (search, level->details.start);
      g_assert_cmpint (mw_search_run_to (search, level->details.end), ==, steps >= 0);
      if (algorithm == MW_BFS || steps < 0)
        g_assert_cmpint (trace->steps, ==, steps);
      if (steps < 0)
        continue;
      route = mw_search_extend_walk (search, NULL);
      assert_walk (level, route);
      g_assert_cmpint (route->len, ==, trace->steps + 1);
      g_assert_cmpint (mw_grid_count (trace->route->cells), ==, route->len);
    }
  }
}

static void
shades_rise_in_the_order_of_the_visits (void)
{
  MwRandom random = { 4 };
  g_autoptr (MwLevel) level = random_level (300, 300, 25, &random);

  mw_level_set (level, level->details.end, MW_FLOOR);
  for (MwAlgorithm algorithm = 0; algorithm < MW_N_ALGORITHMS; algorithm++) {
    g_autoptr (MwSearch) search = mw_search_new (level, algorithm, NULL);
    g_autoptr (MwTrace) trace = mw_trace_new (level, algorithm, &(MwProgress){ 0 });
    int shade = 1;
    MwPlace at;

    for (mw_search_begin (search, level->details.start); mw_search_visit (search, &at);
         shade = trace->shades[at.cell.row * 300 + at.cell.col])
      g_assert_cmpuint (trace->shades[at.cell.row * 300 + at.cell.col] - shade, <=, 1);
    g_assert_cmpint (shade, ==, trace->max_shade);
    g_assert_cmpint (shade, >=, 128);
  }
}

static void
short_tours_match_brute_force (void)
{
  MwRandom random = { 5 };
  int n_compared = 0;

  for (int round = 0; round < 120; round++) {
    g_autoptr (MwLevel) level = random_level (6, 7, 20, &random);
    MwVerdict verdict;
    int steps;

    for (int i = 0; i < 1 + round % 5; i++)
      mw_level_set (level, random_cell (level, &random), MW_TREAT);
    if (round % 2)
      mw_level_set (level, level->details.end, MW_FLOOR);
    verdict = mw_verdict_compute (level, &steps, NULL);
    assert_verdict_is_right (level, verdict);
    if (mw_verdict_get_status (&verdict) != MW_SOLVABLE)
      continue;
    g_assert_cmpint (mw_tour_measure (level, MW_PROOF, NULL).steps, ==,
                     shortest_tour (level, level->details.start));
    n_compared++;
  }
  g_assert_cmpint (n_compared, >, 60);
}

static void
verdicts_read_as_sentences (void)
{
  static const char *const cases[][2] = {
    { "SE", "Solvable in 1 step" },
    { "*S*.E", "Solvable: 2 treats in 5 steps" },
    { "S#E", "Unsolvable: the end cannot be reached" },
    { "S*#*", "Unsolvable: 1 of 2 treats cannot be reached" },
    { "S..", "Incomplete: there is no end and no treat" },
    { "*.E", "Incomplete: there is no start" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwLevel) level = level_from_rows (cases[i][0]);
    int steps;
    MwVerdict verdict = mw_verdict_compute (level, &steps, NULL);
    MwLength length = i < 2 ? mw_tour_measure (level, MW_PROOF, NULL) : (MwLength){ 0 };
    g_autofree char *text = mw_verdict_describe (&verdict, &length);

    g_assert_cmpstr (text, ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (the_board_of_the_interface_takes_seven_steps);
  ADD_TEST (neighbours_are_pushed_left_right_up_down);
  ADD_TEST (both_searches_agree_with_the_naive_solver);
  ADD_TEST (shades_rise_in_the_order_of_the_visits);
  ADD_TEST (short_tours_match_brute_force);
  ADD_TEST (verdicts_read_as_sentences);
  return g_test_run ();
}
