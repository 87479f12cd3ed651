#include "formats/grid/naming.h"
#include "formats/reader.h"
#include "support.h"

typedef struct {
  const char *text;
  const char *expected;
} Case;

static void
assert_all_read (const Case *cases, gsize n_cases, gboolean noted)
{
  for (gsize i = 0; i < n_cases; i++) {
    g_autoptr (MwReading) reading = reading_of ("level", cases[i].text);
    g_autoptr (GError) error = NULL;

    g_test_message ("case %d", (int) i);
    mw_reading_run (reading, &error);
    g_assert_no_error (error);
    assert_rows (reading->level, cases[i].expected);
    g_assert_cmpint (reading->notes->len > 0, ==, noted);
  }
}

static void
clear_files_read_without_notes (void)
{
  static const Case cases[] = {
    { "\n\nS.#\r\n#.E  \r\n\r\n", "S.#/#.E" },
    { "s-x\rxob\r", "S.#/#.E" },
    { "S . #\n# . E", "S.#/#.E" },
    { "S,,#\n#,,E", "S.#/#.E" },
    { "\"S\";\"FALSE\";\"TRUE\";\n\"True\";\"false\";\"E\";\n", "S.#/#.E" },
    { "t f\nf t\n", "#./.#" },
    { "true false\nfalse true\n", "#./.#" },
    { "# the cellar\nm = np.array([[True, False],  # top\n [False, True]])\n", "#./.#" },
    { "bool m[2][2] = { /* rows */ {true, false}, {false, true}, };", "#./.#" },
    { "let m = vec![vec![true, false], vec![false, true]];", "#./.#" },
    { "[true, false],\n[false, true]\n", "#./.#" },
    { "maze = [\n  'S.#',\n  '#.E',\n]", "S.#/#.E" },
    { "\"S.#\",\n\"#.E\",\n", "S.#/#.E" },
    { "```\nS.#\n#.E\n```\n", "S.#/#.E" },
    { "```\nS.#\n#.E```\n", "S.#/#.E" },
    { "{\"tags\": [\"a\"], \"maze\": [[false, true], [false, false]], \"start\": {\"x\": 0, \"y\": "
      "1}}",
      ".#/S." },
    { "type octile\nheight 2\nwidth 3\nmap\n.GS\nTW@\n", ".../###" },
    { "SE\n##\n", "SE/##" },
    { "const level = `{\"lives\": 3,\n \"board\": [[\"#\",\"#\",\"#\",\"#\"],\n"
      " [\"#\",\"S\",\"E\",\"#\"],\n [\"#\",\"#\",\"#\",\"#\"]]}`;\n",
      "####/#SE#/####" },
    { "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n", "#####/#S..#/###.#/#E..#/#####" },
    { "+-+-+\n|S|E|\n+ + +\n|   |\n+-+-+\n", "#####/#S#E#/#.#.#/#...#/#####" },
    { "  .---.---.\n  | S     |\n  |     E |\n  .---.---.\n", "#####/#S.E#/#####" },
    { "┌─┬─┐\n│S╵E│\n└───┘\n", "#####/#.#.#/#S#E#/#...#/#####" },
    { "```json\n{\"maze\": [[true,\xc2\xa0 false]]}\n```", "#." },
  };

  assert_all_read (cases, G_N_ELEMENTS (cases), FALSE);
}

static void
every_guess_is_noted (void)
{
  static const Case cases[] = {
    { "Try this one: ```\n#####\n#S.E#\n#####``` \n", "#####/#S.E#/#####" },
    { "// S is the start\n//\n// E is the end\nS.#\n#.E\n", "S.#/#.E" },
    { "7x10\n5x3\nS.#\n#.E\n", "S.#/#.E" },
    { "Level 3\nS.#\n#.E\n", "S.#/#.E" },
    { "Test\n====\n\nS.#\n#.E\n\nDrawn on Monday\n", "S.#/#.E" },
    { "2 3\nS.#\n#.E\n", "S.#/#.E" },
    { "    #S.#\n    #.E#\n", "#S.#/#.E#" },
    { "S #\n##\n  E\n", "S.#/##./..E" },
    { "S.S\nE.E\n", "S../E.." },
    { "S,.,#\n \n#,.,E\n", "S.#/#.E" },
    { "S,.,E\n,,\n#,.,#\n", "S.E/.../#.#" },
    { "#.#\n#.#\n#.#\n", "#S#/#.#/#E#" },
    { "0000\n0230\n0000\n", "####/#SE#/####" },
    { ",0,1,2\n0,S,.,#\n1,#,.,E\n", "S.#/#.E" },
    { "1,0;1,0;1,0\n1,0;0,0;1,0\n1,0;1,0;1,0\n", "###/#.#/###" },
    { "Gew\xf6lbe\n\nS.#\n#.E\n", "S.#/#.E" },
    { "%%%%%\n%P.G%\n%%%%%\n", "#####/#S*.#/#####" },
    { "11111\n1PCE1\n11111\n", "#####/#S*E#/#####" },
  };

  assert_all_read (cases, G_N_ELEMENTS (cases), TRUE);
}

static void
doubtful_files_are_refused_with_the_cause (void)
{
  static const Case cases[] = {
    { "", "empty" },
    { " \n\n", "no grid" },
    { "\x01\x02\xff\xfd", "binary" },
    { "0,1\n1,0\n", "--wall 0" },
    { "##q##\n#S.E#\n#####\n", "“q” at row 0, column 2" },
    { "#abq#\n#S.E#\n#####\n", "“q”" },
    { "111\n11\n111\n", "row 1" },
    { "1,1\n1,0,1\n1,1,1\n", "row 0" },
    { "5 3\n1 1 1\n1 0 1\n1 1 1\n", "5x3" },
    { "S.#\n\n#.E\n#..\n", "empty line" },
    { "+--+--+\n|S   |\n+--+--+\n", "evenly spaced" },
    { "[[true, false], [true", "ends before" },
    { "[[[[[[[[[[[[[[[[[[[[[[[[[[1]]", "nested" },
    { "{\"maze\": [[true], [", "ends before" },
    { "{\"a\": [[true]], \"b\": [[false]]}", "--level" },
    { "{\"maze\": [[true]]}\n{\"maze\": [[false]]}\n", "second JSON" },
    { "height 3\nwidth 2\nmap\n..\n", "1 of its 3 rows" },
    { "height 3\nwidth 200000\nmap\n", "16384" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwReading) reading = reading_of ("level", cases[i].text);
    g_autoptr (GError) error = NULL;

    g_test_message ("case %d", (int) i);
    g_assert_false (mw_reading_run (reading, &error));
    g_test_message ("%s", error->message);
    g_assert_nonnull (strstr (error->message, cases[i].expected));
  }
}

static void
evidence_that_disagrees_is_not_used (void)
{
  g_autoptr (MwReading) reading = reading_of ("level", "111\n101\n111\n");
  g_autoptr (GError) error = NULL;

  reading->options.start = MW_CELL (0, 0);
  reading->options.end = MW_CELL (2, 2);
  mw_reading_run (reading, &error);
  g_assert_error (error, MW_ERROR, MW_ERROR_AMBIGUOUS);
}

static void
the_designer_can_say_what_a_value_means (void)
{
  g_autoptr (MwReading) first = reading_of ("level", "S~?\n~~E\n");
  g_autoptr (MwReading) second = NULL;

  first->options.may_ask = TRUE;
  g_assert_true (mw_reading_run (first, NULL));
  g_assert_nonnull (first->question);
  g_assert_cmpint (first->symbols->len, ==, 4);
  second = mw_reading_new_like (first);
  second->options.legend = mw_naming_dup_legend (first);
  mw_legend_set (second->options.legend, "~", (MwMeaning){ MW_WALL });
  mw_legend_set (second->options.legend, "?", (MwMeaning){ MW_TREAT });
  g_assert_true (mw_reading_run (second, NULL));
  g_assert_null (second->question);
  assert_rows (second->level, "S#*/##E");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (clear_files_read_without_notes);
  ADD_TEST (every_guess_is_noted);
  ADD_TEST (doubtful_files_are_refused_with_the_cause);
  ADD_TEST (evidence_that_disagrees_is_not_used);
  ADD_TEST (the_designer_can_say_what_a_value_means);
  return g_test_run ();
}
