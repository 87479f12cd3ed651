/* usage: solving CLI PLAIN-CHECK. Every answer is compared with the baseline's as it is timed. */
#include <glib/gstdio.h>
#include <math.h>

#include "core/random.h"
#include "families.h"
#include "formats/format.h"
#include "formats/writer.h"
#include "generate/generator.h"
#include "measure.h"
#include "model/solving/solver.h"
#include "rivals.h"
#include "solve/search/steps.h"

#define SIDE 4097
#define TENTH_SIDE 1295
#define N_EDITS 1000
#define N_PAIRS 64
#define N_SEEDS 8
#define ROWS_BETWEEN_TUNNELS 64

typedef enum {
  PLAIN,
  IGRAPH,
  OPENCV,
  STEPS,
  STEPS_TENTH,
  PLAIN_CHECK,
  CHECK,
  CHECK_TENTH,
  PEAK,
  WRAPPED_GAIN,
  TUNNELLED_GAIN,
  TELEPORTED_GAIN,
  EDIT_MEDIAN,
  EDIT_P99,
  WRAPPED_P99,
  TELEPORTED_P99,
  N_FIGURES
} Figure;

static double figures[N_FAMILIES][N_FIGURES];

static void
run (const char *const *command, int steps, char **errors)
{
  g_autofree char *expected = g_strdup_printf ("solvable in %d steps\n", steps);
  g_autofree char *output = NULL;

  g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                NULL, NULL, &output, errors, NULL, NULL);
  if (output == NULL || strstr (output, expected) == NULL)
    g_error ("%s did not say: %s", command[0], expected);
}

static void
measure_processes (const MwLevel *level, int steps, char **programs, double *row)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "level.maze", NULL);
  g_autofree char *kibibytes = NULL;
  const char *check[] = { "time", "-f", "%M", programs[0], "check", path, NULL };
  const char *plain[] = { programs[1], path, NULL };

  mw_writing_run (&(MwWriting){ .format = mw_format_native (), .path = path }, level,
                  &(MwGuard){ .force = TRUE }, NULL);
  MEASURE (row[level->rows == SIDE ? CHECK : CHECK_TENTH], run (check + 3, steps, NULL));
  if (level->rows == SIDE) {
    MEASURE (row[PLAIN_CHECK], run (plain, steps, NULL));
    run (check, steps, &kibibytes);
    row[PEAK] = g_ascii_strtod (kibibytes, NULL) * 1024 / SIDE / SIDE;
  }
  g_remove (path);
  g_rmdir (folder);
}

static int
measure_rivals (const MwLevel *level, double *row)
{
  g_autofree guint8 *walls = family_to_bytes (level);
  int start = level->details.start.row * level->cols + level->details.start.col;
  int end = level->details.end.row * level->cols + level->details.end.col;
  int steps;

  MEASURE (row[PLAIN], steps = plain_bfs (walls, level->rows, level->cols, start, end));
#ifdef HAVE_IGRAPH
  void *graph = igraph_prepare (walls, level->rows, level->cols);

  MEASURE (row[IGRAPH], g_assert_cmpint (igraph_steps (graph, start, end), ==, steps));
  igraph_release (graph);
#endif
#ifdef HAVE_OPENCV
  MEASURE (row[OPENCV],
           g_assert_true (opencv_connected (walls, level->rows, level->cols, start, end)));
#endif
  return steps;
}

/* Flips a cell and flips it back, as the editor does it. Every second cell is on the route. Returns
 * the 99th percentile. */
static double
measure_edits (const MwLevel *level, double *median)
{
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);
  g_autoptr (MwSolver) solver = mw_solver_new (document, NULL);
  g_autoptr (MwSearch) search = mw_search_new (level, MW_BFS, NULL);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) route = NULL;
  MwRandom random = { 1 };

  mw_search_begin (search, level->details.start);
  mw_search_run_to (search, level->details.end);
  route = mw_search_extend_walk (search, NULL);
  while (mw_solver_get_pending (solver) != 0)
    g_main_context_iteration (NULL, TRUE);
  for (int i = 0; i < N_EDITS; i++) {
    int anywhere = mw_random_below (&random, SIDE * SIDE);
    MwCell cell = i % 2 ? MW_CELL (anywhere / SIDE, anywhere % SIDE)
                        : g_array_index (route, MwPlace, anywhere % route->len).cell;

    for (int flip = 0; flip < 2; flip++) {
      double took = now ();
      MwLevel *edited = mw_document_begin_edit (document);

      mw_level_paint (edited, mw_rect_spanning (cell, cell), !mw_grid_get (edited->walls, cell));
      mw_document_commit_edit (document);
      g_assert_nonnull (mw_solver_get_verdict (solver));
      took = now () - took;
      g_array_append_val (samples, took);
      g_main_context_iteration (NULL, FALSE);
    }
    g_assert_true (mw_solver_get_verdict (solver)->end_reachable);
  }
  if (median != NULL)
    *median = percentile (samples, 50);
  while (mw_solver_get_pending (solver) != 0)
    g_main_context_iteration (NULL, TRUE);
  return percentile (samples, 99);
}

static void
measure_edits_with_shortcuts (const MwLevel *level, double *row)
{
  g_autoptr (MwLevel) wrapped = mw_level_copy (level);
  g_autoptr (MwLevel) teleported = mw_level_copy (level);
  g_autoptr (GArray) pairs = mw_fixtures_list (NULL);
  MwRandom random = { 2 };

  wrapped->details.wrap = MW_WRAP_BOTH;
  for (int i = 1; i < SIDE; i += 2)
    for (int edge = 0; edge < SIDE; edge += SIDE - 1) {
      mw_level_paint (wrapped, (MwRect){ i, edge, 1, 1 }, MW_FLOOR);
      mw_level_paint (wrapped, (MwRect){ edge, i, 1, 1 }, MW_FLOOR);
    }
  row[WRAPPED_P99] = measure_edits (wrapped, NULL);
  for (int i = 0; i < N_PAIRS; i++) {
    MwCell ends[2];

    for (int end = 0; end < 2; end++) {
      int anywhere = mw_random_below (&random, SIDE * SIDE);

      ends[end] = MW_CELL (anywhere / SIDE, anywhere % SIDE);
    }
    mw_fixture_list_add (pairs, (MwFixture){ ends[0], MW_TELEPORTER, ends[1] });
  }
  mw_level_set_fixtures (teleported, pairs);
  row[TELEPORTED_P99] = measure_edits (teleported, NULL);
}

/* How many times faster `check` is than the plain program. */
static double
measure_gain (const MwLevel *level, char **programs)
{
  double row[N_FIGURES] = { 0 };

  measure_processes (level,
                     mw_minimum_steps (level, level->details.start, level->details.end, NULL),
                     programs, row);
  return row[PLAIN_CHECK] / row[CHECK];
}

/* Digs from one side of the level up to its first floor. */
static void
dig_tunnel (MwLevel *level, MwCell cell, MwDirection inwards)
{
  for (; mw_grid_get (level->walls, cell); cell = mw_cell_step (cell, inwards))
    mw_grid_set (level->walls, cell, FALSE);
}

static MwCell
pick_floor (const MwLevel *level, MwRandom *random)
{
  for (;;) {
    int anywhere = mw_random_below (random, SIDE * SIDE);

    if (mw_level_get (level, MW_CELL (anywhere / SIDE, anywhere % SIDE)) == MW_FLOOR)
      return MW_CELL (anywhere / SIDE, anywhere % SIDE);
  }
}

static void
measure_checks_with_shortcuts (const MwLevel *level, char **programs, double *row)
{
  g_autoptr (MwLevel) wrapped = mw_level_copy (level);
  g_autoptr (MwLevel) teleported = mw_level_copy (level);
  MwRandom random = { 3 };

  wrapped->details.wrap = MW_WRAP_LEFT_RIGHT;
  row[WRAPPED_GAIN] = measure_gain (wrapped, programs);
  /* These rows run through the rooms of every kind. */
  for (int i = 15; i < SIDE - 1; i += ROWS_BETWEEN_TUNNELS) {
    dig_tunnel (wrapped, MW_CELL (i, 0), MW_RIGHT);
    dig_tunnel (wrapped, MW_CELL (i, SIDE - 1), MW_LEFT);
  }
  row[TUNNELLED_GAIN] = measure_gain (wrapped, programs);

  /* A teleporter cuts its corridor, so the pairs are placed again until the end can be reached. */
  do {
    g_autoptr (GArray) pairs = mw_fixtures_list (NULL);

    for (int i = 0; i < N_PAIRS; i++) {
      MwCell first = pick_floor (level, &random);

      mw_fixture_list_add (pairs, (MwFixture){ first, MW_TELEPORTER, pick_floor (level, &random) });
    }
    mw_level_set_fixtures (teleported, pairs);
  } while (!mw_verdict_compute (teleported, NULL, NULL).end_reachable);
  row[TELEPORTED_GAIN] = measure_gain (teleported, programs);
}

static void
measure_family (const Family *family, char **programs, double *row)
{
  g_autoptr (MwLevel) level = family->make (SIDE);
  g_autoptr (MwLevel) tenth = family->make (TENTH_SIDE);
  int steps = measure_rivals (level, row);

  MEASURE (row[STEPS], g_assert_cmpint (
                           mw_minimum_steps (level, level->details.start, level->details.end, NULL),
                           ==, steps));
  measure_processes (level, steps, programs, row);
  MEASURE (row[STEPS_TENTH],
           steps = mw_minimum_steps (tenth, tenth->details.start, tenth->details.end, NULL));
  measure_processes (tenth, steps, programs, row);
  measure_checks_with_shortcuts (level, programs, row);
  row[EDIT_P99] = measure_edits (level, &row[EDIT_MEDIAN]);
  measure_edits_with_shortcuts (level, row);
}

/* Reading the file is most of the work when BFS meets the end after a small part of the floor. */
static void
print_early_end (char **programs, int percent, gboolean lacks_pillar)
{
  g_autoptr (MwLevel) level = families[0].make (SIDE);
  g_autoptr (MwSearch) search = NULL;
  double row[N_FIGURES];
  MwPlace end = { MW_NO_CELL };

  mw_grid_set (level->walls, MW_CELL (2, 2), !lacks_pillar);
  search = mw_search_new (level, MW_BFS, NULL);
  mw_search_begin (search, level->details.start);
  for (int i = 0; i < SIDE * SIDE / 2 / 100 * percent; i++)
    mw_search_visit (search, &end);
  mw_level_set (level, end.cell, MW_END);
  measure_processes (level, mw_search_get_distance (search), programs, row);
  g_print (
      "`check` on a backtracker%s, whose end is found after %d%% of the floor: %.1f ms, %.1fx\n",
      lacks_pillar ? " with one pillar removed" : "", percent, row[CHECK],
      row[PLAIN_CHECK] / row[CHECK]);
}

/* How much of a maze a search must visit depends on the seed. One pillar less takes the maze from
 * the search over rooms to the waves. */
static void
print_seeds (gboolean lacks_pillar)
{
  g_print ("Steps against plain BFS on backtrackers of %d seeds%s:", N_SEEDS,
           lacks_pillar ? ", with one pillar removed" : "");
  for (int seed = 1; seed <= N_SEEDS; seed++) {
    g_autoptr (MwLevel) level =
        mw_generator_run (mw_generator_named ("backtracker"), SIDE, SIDE, FALSE, seed);
    double took;

    mw_grid_set (level->walls, MW_CELL (2, 2), !lacks_pillar);
    MEASURE (took, mw_minimum_steps (level, level->details.start, level->details.end, NULL));
    g_print (" %.1fx", family_time_plain_bfs (level) / took);
  }
  g_print ("\n");
}

enum {
  AS_IT_IS = -1,
  IS_RATIO = -2
};

/* Prints a figure, or with @over its ratio to another. */
static void
print_row (const char *title, Figure figure, int over)
{
  double product = 1;

  if (figures[0][figure] == 0)
    return;
  g_print ("| %s |", title);
  for (int i = 0; i < N_FAMILIES; i++) {
    double value = figures[i][figure] / (over >= 0 ? figures[i][over] : 1);

    g_print (" %.*f%s |", value < 2 ? 2 : value < 100, value, over != AS_IT_IS ? "x" : "");
    product *= value;
  }
  g_print (over != AS_IT_IS ? " %.1fx |\n" : " |\n", pow (product, 1.0 / N_FAMILIES));
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 3, 2);

  g_print ("| %dx%d |", SIDE, SIDE);
  for (int i = 0; i < N_FAMILIES; i++) {
    measure_family (&families[i], argv + 1, figures[i]);
    g_print (" %s |", families[i].name);
  }
  g_print (" geometric mean |\n| --- | --- | --- | --- | --- | --- | --- |\n");
  print_row ("Plain BFS, ms", PLAIN, AS_IT_IS);
  print_row ("igraph shortest path, ms", IGRAPH, AS_IT_IS);
  print_row ("OpenCV components (verdict only), ms", OPENCV, AS_IT_IS);
  print_row ("Minimum steps from cold, ms", STEPS, AS_IT_IS);
  print_row ("**against plain BFS**", PLAIN, STEPS);
  print_row ("Plain C program, ms", PLAIN_CHECK, AS_IT_IS);
  print_row ("`check` as a process, ms", CHECK, AS_IT_IS);
  print_row ("**against the plain program**", PLAIN_CHECK, CHECK);
  print_row ("The same with `wrap: left-right` and a closed border", WRAPPED_GAIN, IS_RATIO);
  print_row ("The same with 64 tunnels", TUNNELLED_GAIN, IS_RATIO);
  print_row ("The same with 64 pairs of teleporters", TELEPORTED_GAIN, IS_RATIO);
  print_row ("`check` peak, bytes a cell", PEAK, AS_IT_IS);
  print_row ("Steps, against a tenth of the cells", STEPS, STEPS_TENTH);
  print_row ("`check`, against a tenth of the cells", CHECK, CHECK_TENTH);
  print_row ("Verdict after one cell, median ms", EDIT_MEDIAN, AS_IT_IS);
  print_row ("Verdict after one cell, 99th percentile ms", EDIT_P99, AS_IT_IS);
  print_row ("**against plain BFS**", PLAIN, EDIT_P99);
  print_row ("The same with a tunnel in every second row and column", PLAIN, WRAPPED_P99);
  print_row ("The same with 64 pairs of teleporters", PLAIN, TELEPORTED_P99);
  g_print ("\n");
  for (int percent = 1; percent <= 25; percent *= 5) {
    print_early_end (argv + 1, percent, FALSE);
    print_early_end (argv + 1, percent, TRUE);
  }
  print_seeds (FALSE);
  print_seeds (TRUE);
  return 0;
}
