#include "brute-force.h"
#include "desk.h"
#include "formats/syntax/tree.h"
#include "formats/text/quoting.h"
#include "model/folder/problem-watch.h"
#include "model/problem.h"
#include "solve/judging/house-rules.h"

static char *
list_messages (const MwLevel *level)
{
  g_autoptr (MwCheck) check = mw_level_check (level, NULL, MW_ALL_DIAGNOSTICS, MW_WORK_LIMIT, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < check->diagnostics->len; i++) {
    const MwDiagnostic *diagnostic = check->diagnostics->pdata[i];

    g_string_append_printf (text, "%s%s", i > 0 ? " | " : "", diagnostic->message);
    for (guint cell = 0; cell < diagnostic->cells->len; cell++)
      g_string_append_printf (text, " @%d,%d", g_array_index (diagnostic->cells, MwCell, cell).row,
                              g_array_index (diagnostic->cells, MwCell, cell).col);
  }
  return g_string_free (text, FALSE);
}

static void
a_softlock_says_what_is_lost (void)
{
  static const char *const cases[][2] = {
    { "rS>.RE", ": the red key is left behind @0,2 @0,0" },
    { "grS>RGE", " key is left behind" },
    { "gGrS>RE", ": the red key is left behind @0,4 @0,2" },
    { "*S>.E", ": 1 treat is left behind @0,2 @0,0" },
    { ".<S.E", ": no way leads back to the end @0,1 @0,4" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwLevel) level = fixture_level_from_rows (cases[i][0]);
    g_autofree char *messages = list_messages (level);

    g_test_message ("%s", messages);
    g_assert_nonnull (strstr (messages, cases[i][1]));
  }
}

static void
a_door_is_needless_if_a_winning_walk_can_avoid_it (void)
{
  MwRandom random = { 5 };
  int counts[2] = { 0 };

  for (int round = 0; round < 1500; round++) {
    g_autoptr (MwLevel) level = random_level_with_fixtures (4, 5, 6, round % 3, &random);
    g_autoptr (MwGrid) offenders = mw_rule_find_offenders (level, MW_EVERY_DOOR_NEEDED);
    const MwFixtures *fixtures = level->details.fixtures;
    int n_needless = 0;

    for (const MwFixture *door = fixtures->items; door < fixtures->items + fixtures->count;
         door++) {
      g_autoptr (MwLevel) walled = mw_level_copy (level);
      g_autoptr (BruteForce) truth = NULL;

      if (door->kind != MW_DOOR)
        continue;
      mw_level_set (walled, door->cell, MW_WALL);
      truth = brute_force_new (walled);
      g_assert_cmpint (mw_grid_get (offenders, door->cell), ==, truth->length > 0);
      n_needless += truth->length > 0;
      counts[truth->length > 0]++;
    }
    g_assert_cmpint (mw_grid_count (offenders), ==, n_needless);
  }
  g_assert_cmpint (MIN (counts[0], counts[1]), >, 100);
}

static void
one_erased_wall_breaks_the_rule_for_doors (void)
{
  g_autoptr (MwLevel) level = fixture_level_from_rows ("rS.R.E/##.#.#");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  mw_rule_set (level, MW_EVERY_DOOR_NEEDED, TRUE);
  g_assert_cmpstr (before = list_messages (level), ==, "");
  mw_level_set (level, MW_CELL (1, 3), MW_FLOOR);
  g_assert_cmpstr (after = list_messages (level), ==,
                   "1 cell breaks the rule every-door-needed @0,3");
}

static void
only_a_line_that_looks_like_a_fixture_is_warned_of (void)
{
  static const char *const cases[][3] = {
    { "One_Way", "0,1 left", "“one-way”" },
    { "teleport", "0,1 0,2", "“teleporter”" },
    { "dor", "0, 1 red", "“door”" },
    { "keys", "0,1 red", "“key”" },
    { "gaet", "0,1", "“gate”" },
    { "pins", "0,1 ghost", "“pin”" },
    { "warp", "both", "“wrap”" },
    { "door", "0,1 red", "“mazewright 2”" },
    { "key", "C minor", NULL },
    { "old-door", "0,1 red", NULL },
    { "fruit", "0,1", NULL },
    { "date", "2020-01-02", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwLevel) level = level_from_rows ("S..E");
    g_autofree char *messages = NULL;

    mw_level_set_property (level, cases[i][0], cases[i][1]);
    messages = list_messages (level);
    if (cases[i][2] == NULL)
      g_assert_cmpstr (messages, ==, "");
    else
      g_assert_nonnull (strstr (messages, cases[i][2]));
  }
}

static void
a_ghost_in_a_wall_is_told_apart_from_one_that_is_shut_in (void)
{
  g_autoptr (MwLevel) level = level_from_rows ("S.E#.");
  g_autofree char *messages = NULL;

  mw_level_add_pin (level, MW_CELL (0, 3), "ghost");
  mw_level_add_pin (level, MW_CELL (0, 4), "ghost");
  g_assert_cmpstr (messages = list_messages (level), ==,
                   "the ghost at 0,3 is inside a wall @0,3 | "
                   "the ghost at 0,4 cannot reach the player @0,4");
}

/* One of each kind of problem, or nearly. */
static void
write_faulty_set (void)
{
  static const char *const files[][2] = {
    { "set/a.maze", "mazewright 2\nsize: 1x5\none-way: 0,2 right\ntarget: 80..90\n\n*S..E\n" },
    { "set/b.maze", "mazewright 1\nsize: 2x3\nrules: no-dead-ends fun\n\nS.E\n#.#\n" },
    { "set/c.maze", "mazewright 1\nsize: 1x5\npin: 0,4 capsule\npin: 0,1 ghost\n\nS#E#.\n" },
    { "set/d.maze", "mazewright 1\nsize: 1x4\ndoor: 0,1 red\n\nS.ES\n" },
    { "set/e.maze", "mazewright 1\nsize: 1x4\n\nS.E.\n" },
    { "set/pack.txt", "One\n#####\n#S.E#\n#####\n\nTwo\n#####\n#S#E#\n#####\n" },
    { "set/short.txt", "####\nS.#E\n#.\n####\n" },
    { "set/levels.order", "e.maze\ngone.maze\n" },
    { "set/mazewright.ini", "[levels]\nfiles=*.txt\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    write_file (files[i][0], files[i][1]);
}

static int
compare_lines (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static char *
sort_lines (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  qsort (lines, g_strv_length (lines), sizeof *lines, compare_lines);
  return g_strjoinv ("\n", lines);
}

/* Runs in the folder, so that its paths are as short as the window's. Gives what it prints. */
static char *
run_cli (const char *arguments, gboolean wants_errors)
{
  g_autofree char *command =
      g_strdup_printf ("'%s/src/cli/mazewright-cli' %s", g_getenv ("MW_BUILD"), arguments);
  g_auto (GStrv) argv = NULL;
  char *texts[2];
  int status;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  g_assert_true (
      g_spawn_sync (path_of (""), argv, NULL, 0, NULL, NULL, &texts[0], &texts[1], &status, NULL));
  g_assert_cmpint (WEXITSTATUS (status), ==, 2);
  g_free (texts[!wants_errors]);
  return texts[wants_errors];
}

/* As describe_problems() would, and asserts that @exported has each message too. */
static char *
ask_check (const char *exported)
{
  g_autofree char *output = run_cli ("check --json set", FALSE);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (output), "\n", -1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (char **line = lines; *line != NULL; line++) {
    g_autoptr (GBytes) bytes = g_bytes_new (*line, strlen (*line));
    g_autoptr (MwTree) tree = mw_tree_new (bytes);
    const MwNode *answer = mw_tree_get_root (tree, NULL, NULL);
    g_autofree char *name = mw_level_entry_make_name (mw_node_get_string (answer, "file"),
                                                      mw_node_get_string (answer, "level"));

    MW_NODE_FOREACH (diagnostic, mw_node_get (answer, "diagnostics")) {
      g_autofree char *sentence = mw_text_to_sentence (mw_node_get_string (diagnostic, "message"));

      g_assert_nonnull (strstr (exported, mw_node_get_string (diagnostic, "message")));
      g_string_append_printf (
          text, "%s: %s\n",
          g_str_equal (mw_node_get_string (diagnostic, "kind"), "folder") ? "" : name, sentence);
    }
  }
  g_string_replace (text, "set/", "", 0);
  return sort_lines (text->str);
}

static char *
ask_watch (MwProblemWatch *watch)
{
  GListModel *list = mw_problem_watch_get_list (watch);
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *text = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    g_ptr_array_add (problems, g_list_model_get_item (list, i));
  return sort_lines (text = describe_problems (problems));
}

static void
the_command_line_the_folder_list_and_export_agree (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (MwProblemWatch) watch = mw_problem_watch_new ();
  g_autoptr (Desk) desk = NULL;
  g_autofree char *exported = NULL;
  g_autofree char *checked = NULL;
  g_autofree char *listed = NULL;
  g_autofree char *asked = NULL;

  write_faulty_set ();
  checked = ask_check (exported = run_cli ("export --to json set out", TRUE));
  desk = desk_open (library, "set");
  mw_problem_watch_follow (watch, mw_workspace_get_folder (desk->workspace), desk_document (desk));
  wait_until (mw_problem_watch_is_complete (watch));
  g_assert_cmpint (g_list_model_get_n_items (mw_problem_watch_get_list (watch)), ==, 13);
  g_assert_cmpstr (listed = ask_watch (watch), ==, checked);
  mw_exporting_all_start (desk->workspace, &(MwExport){ { mw_format_named ("json") } });
  desk_choose (desk, "Export All", path_of ("out"));
  wait_until (desk->question != NULL);
  asked = sort_lines (desk->question + strlen ("Not Every Level Can Be Read "));
  g_assert_cmpstr (asked, ==, checked);
  desk_answer (desk, "Can Be Read", MW_ANSWER_CANCEL);
}

static gboolean
has_problems (MwProblemWatch *watch, const char *expected)
{
  g_autofree char *text = ask_watch (watch);

  return mw_problem_watch_is_complete (watch) && g_str_equal (text, expected);
}

static void
the_problems_of_a_lone_level_follow_its_edits (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (MwProblemWatch) watch = mw_problem_watch_new ();
  g_autoptr (Desk) desk = NULL;

  write_level ("a.maze", "S.E.S");
  desk = desk_open (library, "a.maze");
  mw_problem_watch_follow (watch, NULL, desk_document (desk));
  wait_until (has_problems (watch, "\n: There are 2 starts; the first, at 0,0, counts."));
  desk_paint (desk, 1, MW_WALL);
  wait_until (has_problems (watch, "\n: Unsolvable: the end cannot be reached."));
}

static void
an_edited_level_of_a_game_that_wraps_exports_without_a_question (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = NULL;

  write_level ("set/a.maze", "S...E");
  write_file ("set/mazewright.ini", "[levels]\nwrap=left-right\n");
  desk = desk_open (library, "set");
  desk_paint (desk, 2, MW_WALL);
  mw_exporting_all_start (desk->workspace, &(MwExport){ { mw_format_named ("txt") } });
  desk_choose (desk, "Export All", path_of ("out"));
  desk_answer (desk, "Exported 1 level", MW_ANSWER_CANCEL);
  g_assert_true (file_has ("out/a.txt", "S.#.E"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (a_softlock_says_what_is_lost);
  ADD_TEST (a_door_is_needless_if_a_winning_walk_can_avoid_it);
  ADD_TEST (one_erased_wall_breaks_the_rule_for_doors);
  ADD_TEST (only_a_line_that_looks_like_a_fixture_is_warned_of);
  ADD_TEST (a_ghost_in_a_wall_is_told_apart_from_one_that_is_shut_in);
  ADD_TEST (the_command_line_the_folder_list_and_export_agree);
  ADD_TEST (the_problems_of_a_lone_level_follow_its_edits);
  ADD_TEST (an_edited_level_of_a_game_that_wraps_exports_without_a_question);
  return g_test_run ();
}
