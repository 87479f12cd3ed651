/* Analysing and generating, against plain BFS. */
#include "core/parallel.h"
#include "families.h"
#include "generate/level-batch.h"
#include "measure.h"
#include "rivals.h"
#include "solve/analysis.h"

#define N_SMALL 1000

static double
time_plain_bfs (const MwLevel *level)
{
  g_autofree guint8 *walls = family_to_bytes (level);
  double best;

  MEASURE (best, plain_bfs (walls, level->rows, level->cols,
                            level->details.start.row * level->cols + level->details.start.col,
                            level->details.end.row * level->cols + level->details.end.col));
  return best;
}

static void
analyse_cb (int index, gpointer levels)
{
  mw_analysis_free (mw_analysis_new (((MwLevel **) levels)[index], FALSE, NULL));
}

static void
measure_analysis (void)
{
  g_autoptr (GPtrArray) small = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_level_free);
  g_autoptr (MwLevel) arcade = mw_generate_arcade (34, 31, 1);
  double took;

  for (const Family *family = families; family->name != NULL; family++) {
    g_autoptr (MwLevel) level = family->make (1025);

    MEASURE (took, analyse_cb (0, &level));
    g_print ("| Analyse 1025x1025, %s | %.1f | %.1fx |\n", family->name, took,
             took / time_plain_bfs (level));
  }
  for (int i = 0; i < N_SMALL; i++)
    g_ptr_array_add (small, mw_generate_backtracker (41, 41, i));
  MEASURE (took, mw_parallel_for (N_SMALL, analyse_cb, small->pdata));
  g_print ("| Analyse %d levels of 41x41 | %.0f | |\n", N_SMALL, took);
  MEASURE (took, mw_tour_free (mw_tour_new (arcade, NULL)));
  g_print ("| Tour of %d treats | %.1f | |\n", mw_grid_count (arcade->treats), took);
}

static void
measure_generating (void)
{
  g_autoptr (MwLevel) maze = families[0].make (4097);
  g_autoptr (MwLevel) from = mw_generate_backtracker (41, 41, 1);
  double plain = time_plain_bfs (maze);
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
  measure_generating ();
  return 0;
}
