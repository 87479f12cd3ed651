/* Analysing and generating, against plain BFS. */
#include "core/parallel.h"
#include "core/random.h"
#include "families.h"
#include "generate/level-batch.h"
#include "measure.h"
#include "solve/judging/softlock.h"
#include "solve/rating/analysis.h"

#define N_SMALL 1000

static void
analyse_cb (int index, gpointer levels)
{
  mw_analysis_free (mw_analysis_new (((MwLevel **) levels)[index], MW_PROOF, NULL));
}

static void
measure_analysis (void)
{
  g_autoptr (GPtrArray) small = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_level_free);
  double took;

  for (const Family *family = families; family->name != NULL; family++) {
    g_autoptr (MwLevel) level = family->make (1025);

    MEASURE (took, analyse_cb (0, &level));
    g_print ("| Analyse 1025x1025, %s | %.1f | %.1fx |\n", family->name, took,
             took / family_time_plain_bfs (level));
  }
  for (int i = 0; i < N_SMALL; i++)
    g_ptr_array_add (small,
                     mw_generator_run (mw_generator_named ("backtracker"), 41, 41, FALSE, i));
  MEASURE (took, mw_parallel_for (N_SMALL, analyse_cb, small->pdata));
  g_print ("| Analyse %d levels of 41x41 | %.0f | |\n", N_SMALL, took);
}

static void
judge (const MwLevel *level)
{
  int steps;
  MwVerdict verdict = mw_verdict_compute (level, &steps, NULL);

  g_assert_cmpint (mw_verdict_get_status (&verdict), ==, MW_SOLVABLE);
  mw_softlock_free (mw_softlock_find (level, MW_WORK_LIMIT, NULL));
}

/* Four keys, and each other kind of fixture four times, scattered until the level is solvable. */
static void
measure_fixtures (void)
{
  static const char *const names[] = { "red", "green", "blue", "yellow" };
  g_autoptr (MwLevel) level = families[1].make (41);
  MwRandom random = { 1 };
  MwVerdict verdict;
  double took;

  level->details.wrap = MW_WRAP_BOTH;
  do {
    g_autoptr (GArray) list = mw_fixtures_list (NULL);

    for (int i = 0; i < 4 * MW_N_FIXTURE_KINDS; i++) {
      int spot = mw_random_below (&random, 20 * 20);
      MwCell cell = MW_CELL (spot / 20 * 2 + 1, spot % 20 * 2 + 1);

      mw_fixture_list_add (list, (MwFixture){ cell, i / 4, MW_CELL (40 - cell.row, cell.col),
                                              .arrow = i % 4,
                                              .name = mw_fixture_intern_name (names[i % 4]) });
    }
    mw_level_set_fixtures (level, list);
    verdict = mw_verdict_compute (level, NULL, NULL);
  } while (mw_verdict_get_status (&verdict) != MW_SOLVABLE ||
           level->details.fixtures->openers != 0xf);
  MEASURE (took, judge (level));
  g_print ("| Verdict, steps and softlock of 41x41 with four keys | %.2f | %.0fx |\n", took,
           took / family_time_plain_bfs (level));
}

static void
measure_generating (void)
{
  g_autoptr (MwLevel) maze = families[0].make (4097);
  g_autoptr (MwLevel) from =
      mw_generator_run (mw_generator_named ("backtracker"), 41, 41, FALSE, 1);
  double plain = family_time_plain_bfs (maze);
  double took;

  for (const MwGenerator *generator = mw_generators; generator->name != NULL; generator++) {
    if (generator->carve == NULL)
      continue;
    MEASURE (took, mw_level_free (mw_generator_run (generator, 4097, 4097, FALSE, 1)));
    g_print ("| Generate 4097x4097, %s | %.0f | %.2fx |\n", generator->name, took, took / plain);
  }
  for (int low = 20; low <= 70; low += 25) {
    MwRecipe order = { .generator = mw_generator_named ("backtracker"),
                       .rows = 41,
                       .cols = 41,
                       .treats = -1,
                       .target.difficulty = { TRUE, low, low + 10 },
                       .from = from,
                       .count = 12 };

    MEASURE (took, g_array_unref (mw_level_batch_generate (&order, NULL, NULL, NULL, NULL)));
    g_print ("| Twelve 41x41 variants at %d..%d | %.0f | |\n", low, low + 10, took);
  }
}

int
main (void)
{
  g_print ("| Work | ms | Time of plain BFS |\n| --- | --- | --- |\n");
  measure_analysis ();
  measure_fixtures ();
  measure_generating ();
  return 0;
}
