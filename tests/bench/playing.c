/* Tours, playtests, records, and how well the bots' figure holds for a kind of player that it does
 * not know.
 */
#include <math.h>

#include "families.h"
#include "generate/level-batch.h"
#include "generate/source.h"
#include "left-out-bot.h"
#include "measure.h"
#include "solve/chase/playtest.h"
#include "solve/record/record.h"

#define N_TOURS 100
#define N_RANKED 40
/* The bots were calibrated on boards with lower seeds. */
#define FIRST_UNSEEN_SEED 5000
#define N_CAMPAIGNS 5
#define CAMPAIGN_LENGTH 12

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
  MwGameOptions options = mw_game_options_of (NULL, NULL);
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

static MwRecipe
order_boards (int count, gboolean is_ramp, int seed)
{
  return (MwRecipe){
    mw_generator_named ("classic"), 31, 28, seed, .treats = -1, .count = count, .ramp = is_ramp
  };
}

static void
measure_agreement (void)
{
  MwRecipe recipe = order_boards (N_RANKED, FALSE, FIRST_UNSEEN_SEED);
  g_autoptr (GArray) boards = mw_level_batch_generate (&recipe, NULL, NULL, NULL, NULL);
  MwGameOptions options = mw_game_options_of (NULL, NULL);
  double difficulties[N_RANKED];
  double shapes[N_RANKED];
  double left_out[N_RANKED];
  double kinds[MW_N_BOT_KINDS][N_RANKED];
  double others[MW_N_BOT_KINDS][N_RANKED];

  for (int i = 0; i < N_RANKED; i++) {
    const MwLevel *level = g_array_index (boards, MwCandidate, i).level;
    g_autoptr (MwPlaytest) test = mw_playtest_run_for_rating (level, &options, NULL);
    MwDifficulty shape;

    mw_difficulty_of (level, MW_NO_TOUR, &shape, NULL);
    shapes[i] = shape.tenths;
    difficulties[i] = 100 - mw_playtest_get_rate (test);
    left_out[i] = left_out_bot_measure (level, &options, MW_USUAL_GAMES);
    for (int kind = 0; kind < MW_N_BOT_KINDS; kind++) {
      kinds[kind][i] = 100 - test->rates_by_kind[kind];
      others[kind][i] = MW_N_BOT_KINDS * difficulties[i] - kinds[kind][i];
    }
  }
  g_print ("\n| Over %d classic boards | Spearman |\n| --- | --- |\n", N_RANKED);
  g_print ("| Difficulty against the bot that is left out | %.2f |\n",
           spearman (difficulties, left_out, N_RANKED));
  g_print ("| The score of the shape against that bot | %.2f |\n",
           spearman (shapes, left_out, N_RANKED));
  for (int kind = 0; kind < MW_N_BOT_KINDS; kind++)
    g_print ("| The %s bot against the other kinds | %.2f |\n", mw_bot_kinds[kind].name,
             spearman (kinds[kind], others[kind], N_RANKED));
}

static void
measure_records (double plain)
{
  MwRecipe recipe = order_boards (N_RANKED, FALSE, FIRST_UNSEEN_SEED);
  g_autoptr (GArray) boards = mw_level_batch_generate (&recipe, NULL, NULL, NULL, NULL);
  MwGameOptions options = mw_game_options_of (NULL, NULL);

  g_print ("\n| Records of %d classic boards | Found | Proven | Over par, mean and worst | ms, "
           "median and worst | Worst, in plain BFS |\n| --- | --- | --- | --- | --- | --- |\n",
           N_RANKED);
  for (MwGhostStyle style = 0; style <= MW_GHOSTS_RANDOM; style++) {
    g_autoptr (GArray) times = new_samples ();
    int n_found = 0;
    int n_proven = 0;
    double sum = 0;
    double worst = 0;

    options.values[MW_GAME_GHOSTS] = style;
    for (int i = 0; i < N_RANKED; i++) {
      double began = now ();
      g_autoptr (MwRecord) record =
          mw_record_find (g_array_index (boards, MwCandidate, i).level, &options, NULL);
      double excess =
          mw_record_is_found (record) ? 100.0 * record->ticks / record->par.steps - 100 : 0;

      add (times, now () - began);
      n_found += mw_record_is_found (record);
      n_proven += record->status == MW_RECORD_PROVEN;
      sum += excess;
      worst = MAX (worst, excess);
    }
    g_print ("| %s ghosts | %d | %d | %.1f%%, %.1f%% | %.0f, %.0f | %.2fx |\n",
             mw_ghost_style_names[style], n_found, n_proven, sum / MAX (n_found, 1), worst,
             percentile (times, 50), percentile (times, 99), percentile (times, 99) / plain);
  }
}

static void
measure_campaigns (void)
{
  MwGameOptions options = mw_game_options_of (NULL, NULL);

  g_print ("\n| Campaign of %d, seed | Difficulty | Left-out bot loses | Its rise, Spearman | Its "
           "span | s |\n| --- | --- | --- | --- | --- | --- |\n",
           CAMPAIGN_LENGTH);
  for (int seed = 1; seed <= N_CAMPAIGNS; seed++) {
    MwRecipe recipe = order_boards (CAMPAIGN_LENGTH, TRUE, seed);
    double began = now ();
    g_autoptr (GArray) boards = mw_level_batch_generate (&recipe, NULL, NULL, NULL, NULL);
    double took = now () - began;
    const MwCandidate *levels = &g_array_index (boards, MwCandidate, 0);
    double places[CAMPAIGN_LENGTH];
    double losses[CAMPAIGN_LENGTH];
    int last = CAMPAIGN_LENGTH - 1;

    for (int i = 0; i <= last; i++) {
      places[i] = i;
      losses[i] = left_out_bot_measure (levels[i].level, &options, MW_USUAL_GAMES);
    }
    g_print ("| %d | %.0f to %.0f | %.0f to %.0f | %.2f | %.0f | %.1f |\n", seed,
             levels[0].difficulty.tenths / 10.0, levels[last].difficulty.tenths / 10.0, losses[0],
             losses[last], spearman (places, losses, CAMPAIGN_LENGTH), losses[last] - losses[0],
             took / 1000);
  }
}

static double
time_campaign (const MwRecipe *recipe)
{
  double began = now ();

  g_array_unref (mw_level_batch_generate (recipe, NULL, NULL, NULL, NULL));
  return now () - began;
}

/* Each seed has a source of its own, and the two kinds of campaign take turns. */
static void
compare_campaigns (void)
{
  double from_nothing = 0;
  double from_source = 0;

  for (int seed = 1; seed <= N_CAMPAIGNS; seed++) {
    g_autoptr (MwLevel) source =
        mw_generator_run (mw_generator_named ("classic"), 31, 28, FALSE, seed);
    MwRecipe recipe = order_boards (CAMPAIGN_LENGTH, TRUE, seed);

    from_nothing += time_campaign (&recipe);
    recipe.from = source;
    mw_recipe_choose_style (&recipe);
    from_source += time_campaign (&recipe);
  }
  g_print ("\nA campaign takes %.1f s from nothing and %.1f s from a source: %.2fx\n",
           from_nothing / N_CAMPAIGNS / 1000, from_source / N_CAMPAIGNS / 1000,
           from_source / from_nothing);
}

int
main (void)
{
  g_autoptr (MwLevel) maze = families[0].make (4097);
  double plain = family_time_plain_bfs (maze);

  g_print ("| Work | ms | Time of plain BFS on 4097x4097 |\n| --- | --- | --- |\n");
  measure_tours (plain);
  measure_playtests (plain);
  measure_records (plain);
  measure_agreement ();
  measure_campaigns ();
  compare_campaigns ();
  return 0;
}
