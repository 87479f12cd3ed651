#include "generate/generator.h"
#include "model/solving/solver.h"
#include "support.h"

static void
set_cell (MwDocument *document, MwCell cell, MwKind kind)
{
  mw_level_set (mw_document_begin_edit (document), cell, kind);
  mw_document_commit_edit (document);
}

static void
assert_not_stale_cb (MwSolver *solver, guint parts, MwDocument *document)
{
  const MwLevel *level = mw_document_get_level (document);
  const MwSolution *solution = mw_solver_get_solution (solver);
  int steps;

  if (!(solution->parts & parts & (MW_PART_LENGTH | MW_PART_BFS)))
    return;
  steps = naive_steps (level, level->details.start, level->details.end);
  if (solution->parts & MW_PART_LENGTH)
    g_assert_cmpint (solution->length.steps, ==, steps);
  if (solution->parts & MW_PART_BFS)
    g_assert_cmpint (solution->traces[MW_BFS]->steps, ==, steps);
}

static void
a_small_level_is_solved_within_the_edit (void)
{
  g_autoptr (MwLevel) level = level_from_rows ("S.E/...");
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);
  MwSolver *solver = mw_solver_new (document, NULL);
  int n_verdicts = 0;

  mw_solver_request (solver, MW_PART_DFS);
  g_signal_connect_swapped (solver, "verdict-changed", G_CALLBACK (count_cb), &n_verdicts);
  mw_level_set (mw_document_begin_edit (document), MW_CELL (0, 1), MW_WALL);
  mw_document_update_edit (document);
  g_assert_cmpint (n_verdicts, ==, 1);
  g_assert_cmpint (mw_solver_get_solution (solver)->length.steps, ==, 4);
  g_assert_cmpint (mw_solver_get_solution (solver)->traces[MW_DFS]->steps, ==, 4);
  g_assert_finalize_object (solver);
}

static void
the_tint_comes_after_a_moment_and_goes_at_once (void)
{
  g_autoptr (MwLevel) level = level_from_rows ("S.#E");
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);
  g_autoptr (MwSolver) solver = mw_solver_new (document, NULL);
  const MwSolution *solution = mw_solver_get_solution (solver);

  g_assert_null (solution->reach[0]);
  wait_until (solution->parts & MW_PART_REACH);
  g_assert_cmpint (mw_grid_count (solution->reach[0]), ==, 2);
  g_assert_cmpint (mw_grid_count (solution->reach[1]), ==, 1);
  set_cell (document, MW_CELL (0, 2), MW_FLOOR);
  g_assert_null (solution->reach[0]);
}

static void
a_large_level_has_its_verdict_at_once_and_nothing_stale (void)
{
  g_autoptr (MwLevel) level =
      mw_generator_run (mw_generator_named ("backtracker"), 1101, 1101, FALSE, 7);
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);
  g_autoptr (MwSolver) solver = mw_solver_new (document, NULL);
  const MwLevel *current = mw_document_get_level (document);
  MwRandom random = { 7 };

  g_signal_connect (solver, "solved", G_CALLBACK (assert_not_stale_cb), document);
  mw_solver_request (solver, MW_PART_BFS | MW_PART_DFS);
  set_cell (document, MW_CELL (2, 2), MW_FLOOR);
  wait_until (mw_solver_get_verdict (solver) != NULL);
  for (int i = 0; i < 16; i++) {
    mw_level_paint (
        mw_document_begin_edit (document),
        mw_rect_grow (mw_rect_spanning (current->details.end, current->details.end), 1 + i),
        i % 4 ? MW_FLOOR : MW_WALL);
    mw_document_commit_edit (document);
    assert_verdict_is_right (current, *mw_solver_get_verdict (solver));
    g_assert_cmpint (mw_solver_get_solution (solver)->parts & ~MW_PART_WARNINGS, ==, 0);
    if (mw_random_below (&random, 4) == 0)
      wait_until (mw_solver_get_pending (solver) == 0);
    else
      g_main_context_iteration (NULL, FALSE);
  }
  wait_until (mw_solver_get_pending (solver) == 0);
  g_assert_cmpint (mw_solver_get_solution (solver)->parts, ==,
                   MW_PART_LENGTH | MW_PART_BFS | MW_PART_DFS | MW_PART_WARNINGS);
}

static void
a_solver_can_go_while_its_worker_runs (void)
{
  g_autoptr (MwLevel) level =
      mw_generator_run (mw_generator_named ("backtracker"), 1101, 1101, FALSE, 8);
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);
  g_autoptr (MwSolver) second = NULL;

  g_assert_finalize_object (mw_solver_new (document, NULL));
  second = mw_solver_new (document, NULL);
  wait_until (mw_solver_get_pending (second) == 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (a_small_level_is_solved_within_the_edit);
  ADD_TEST (the_tint_comes_after_a_moment_and_goes_at_once);
  ADD_TEST (a_large_level_has_its_verdict_at_once_and_nothing_stale);
  ADD_TEST (a_solver_can_go_while_its_worker_runs);
  return g_test_run ();
}
