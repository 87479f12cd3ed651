/* Tours, playtests and the score that was fitted to them. */
#include <math.h>

#include "boards.h"
#include "families.h"
#include "generate/recipe.h"
#include "measure.h"
#include "solve/chase/playtest.h"
#include "solve/rating/difficulty.h"

#define N_TOURS 100
#define N_RANKED 100
/* The score was fitted to boards with lower seeds. */
#define FIRST_UNSEEN_SEED 5000

static GArray *
new_samples (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

static void
add (GArray *samples, double value)
{
  g_array_append_val (samples, value);
}

static MwLevel *
new_arcade_board (int seed, int n_tunnels)
{
  return mw_board_draw (31, 28, (MwBoardOptions){ n_tunnels }, &(MwRandom){ seed });
}

static void
measure_boards (const char *name, int n_tunnels, double plain)
{
  g_autoptr (GArray) estimates = new_samples ();
  g_autoptr (GArray) proofs = new_samples ();
  double worst = 0;
  int n_proven = 0;

  for (int seed = 0; seed < N_TOURS; seed++) {
    g_autoptr (MwLevel) level = new_arcade_board (seed, n_tunnels);
    double began = now ();
    MwLength estimate = mw_tour_measure (level, MW_ESTIMATE, NULL);
    double estimated = now ();
    MwLength proof = mw_tour_measure (level, MW_PROOF, NULL);

    add (proofs, now () - estimated);
    add (estimates, estimated - began);
    n_proven += proof.exact;
    worst = MAX (worst, 100.0 * estimate.steps / proof.steps - 100);
  }
  g_print ("| Par of 31x28, %s: %d of %d proven; median | %.1f | %.3fx |\n", name, n_proven,
           N_TOURS, percentile (proofs, 50), percentile (proofs, 50) / plain);
  g_print ("| Its estimate, at most %.1f%% over; 99th percentile | %.1f | %.3fx |\n", worst,
           percentile (estimates, 99), percentile (estimates, 99) / plain);
}

static void
measure_large_tour (const char *name, const MwLevel *level, double plain)
{
  MwLength length;
  double took;

  MEASURE (took, length = mw_tour_measure (level, MW_PROOF, NULL));
  g_print ("| Par of %s, %s | %.0f | %.2fx |\n", name, length.exact ? "proven" : "estimated", took,
           took / plain);
}

static void
measure_tours (double plain)
{
  g_autoptr (MwLevel) comb = mw_level_new (3001, 3001);

  measure_boards ("no tunnels", 0, plain);
  measure_boards ("two tunnels", 2, plain);
  for (int side = 1295; side <= 4097; side += 2802) {
    g_autoptr (MwLevel) maze =
        mw_generator_run (mw_generator_named ("backtracker"), side, side, FALSE, 1);
    g_autofree char *name = g_strdup_printf ("a perfect %dx%d full of treats", side, side);

    mw_level_sprinkle (maze, mw_level_bounds (maze));
    measure_large_tour (name, maze, plain);
  }
  for (int col = 0; col < comb->cols; col += 2) {
    mw_level_paint (comb, (MwRect){ 1, col + 1, comb->rows - 1, 1 }, MW_WALL);
    mw_level_set (comb, MW_CELL (comb->rows - 1, col), MW_TREAT);
  }
  mw_level_set (comb, MW_CELL (0, 0), MW_START);
  measure_large_tour ("a comb of 1501 teeth of 3000 cells", comb, plain);
}

static void
measure_playtests (double plain)
{
  g_autoptr (MwLevel) level = new_arcade_board (1, 1);
  MwGameOptions options = mw_game_options_default (TRUE);
  double took;

  for (MwGhostStyle style = 0; style <= MW_GHOSTS_RANDOM; style++) {
    options.values[MW_GAME_GHOSTS] = style;
    MEASURE (took, mw_playtest_free (mw_playtest_run (level, &options, MW_USUAL_GAMES, 1, NULL)));
    g_print ("| 1000 games on 31x28, %s ghosts | %.0f | %.2fx |\n", mw_ghost_style_names[style],
             took, took / plain);
  }
}

/* Counted from the mean rank. */
static double
rank (const double *values, int count, int index)
{
  double sum = 0;

  for (int i = 0; i < count; i++)
    sum += (values[i] < values[index]) - (values[i] > values[index]);
  return sum;
}

static double
spearman (const double *a, const double *b, int count)
{
  double sums[3] = { 0 };

  for (int i = 0; i < count; i++) {
    sums[0] += rank (a, count, i) * rank (b, count, i);
    sums[1] += rank (a, count, i) * rank (a, count, i);
    sums[2] += rank (b, count, i) * rank (b, count, i);
  }
  return sums[0] / sqrt (sums[1] * sums[2]);
}

static void
measure_agreement (void)
{
  double scores[N_BOARD_KINDS + 1][N_RANKED];
  double failures[2][N_BOARD_KINDS + 1][N_RANKED];

  g_print ("\n| Spearman of the score with lost games | Arcade ghosts | Hunting ghosts |\n| --- | "
           "--- | --- |\n");
  for (int kind = 0; kind <= N_BOARD_KINDS; kind++) {
    for (int i = 0; i < N_RANKED; i++) {
      g_autoptr (MwLevel) level = kind < N_BOARD_KINDS
                                      ? board_new (kind, FIRST_UNSEEN_SEED + i)
                                      : new_arcade_board (FIRST_UNSEEN_SEED + i, 0);
      MwGameOptions options = mw_game_options_default (TRUE);
      MwDifficulty difficulty;

      mw_difficulty_of (level, MW_ESTIMATE, &difficulty, NULL);
      scores[kind][i] = difficulty.tenths;
      for (MwGhostStyle style = 0; style <= MW_GHOSTS_HUNTING; style++) {
        g_autoptr (MwPlaytest) test = NULL;

        options.values[MW_GAME_GHOSTS] = style;
        test = mw_playtest_run (level, &options, 500, 1, NULL);
        failures[style][kind][i] = -mw_playtest_get_rate (test);
      }
    }
    g_print ("| %d %s | %.2f | %.2f |\n", N_RANKED,
             kind < N_BOARD_KINDS ? board_kind_names[kind] : "arcade boards of 31x28",
             spearman (scores[kind], failures[0][kind], N_RANKED),
             spearman (scores[kind], failures[1][kind], N_RANKED));
  }
  g_print ("| The first three kinds together | %.2f | %.2f |\n",
           spearman ((double *) scores, (double *) failures[0], N_BOARD_KINDS * N_RANKED),
           spearman ((double *) scores, (double *) failures[1], N_BOARD_KINDS * N_RANKED));
}

int
main (void)
{
  g_autoptr (MwLevel) maze = families[0].make (4097);
  double plain = family_time_plain_bfs (maze);

  g_print ("| Work | ms | Time of plain BFS on 4097x4097 |\n| --- | --- | --- |\n");
  measure_tours (plain);
  measure_playtests (plain);
  measure_agreement ();
  return 0;
}
