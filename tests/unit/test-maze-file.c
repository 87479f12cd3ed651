#include "formats/reader.h"
#include "support.h"

#define HEAD "mazewright 1\n"

static void
assert_written_as (const MwLevel *level, const char *text)
{
  g_autoptr (GBytes) bytes = level_to_bytes (level, "maze");
  g_autofree char *written = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_cmpstr (written, ==, text);
}

static void
an_unchanged_file_keeps_its_bytes (void)
{
  static const char *const files[] = {
    HEAD "name: A & <b>\nsize: 1x2\n\nSE\n",
    HEAD "size: 1x2\nx-theme:   dark\nname: Last\nempty:\n\nSE",
    "\xef\xbb\xbfmazewright 1\r\nsize: 1x2 \r\n\r\nSE \t\r\n\r\n",
    HEAD "size: 1x2\npin: 0,1 red ghost\n\nSE\n\n[doors]\n0,0\n",
    HEAD "size: 1x3\n\nSSE\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autoptr (MwReading) reading = reading_of ("a.maze", files[i]);

    g_assert_true (mw_reading_run (reading, NULL));
    assert_written_as (reading->level, files[i]);
  }
}

static void
an_edited_file_keeps_unknown_keys_sections_and_line_endings (void)
{
  g_autoptr (MwReading) reading =
      reading_of ("a.maze", "mazewright 1\r\nsize: 1x3\r\ntag: a\r\ntag: b\r\npin: 0,1 "
                            "ghost\r\n\r\nS.E\r\n\r\n[doors]\r\n");

  g_assert_true (mw_reading_run (reading, NULL));
  mw_level_set (reading->level, MW_CELL (0, 1), MW_TREAT);
  assert_written_as (reading->level, "mazewright 1\r\nsize: 1x3\r\ntag: a\r\ntag: b\r\npin: 0,1 "
                                     "ghost\r\n\r\nS*E\r\n\r\n[doors]\r\n");
}

static void
text_in_a_key_cannot_forge_other_lines (void)
{
  g_autoptr (MwLevel) level = level_from_rows ("SE");
  g_autoptr (MwReading) reading = mw_reading_new (NULL);

  mw_level_set_property (level, "notes", "one\n\nsize: 9x9\n  ##");
  reading->source.data = level_to_bytes (level, "maze");
  g_assert_true (mw_reading_run (reading, NULL));
  g_assert_true (mw_level_equal (reading->level, level));
}

static void
faults_are_named_with_their_line (void)
{
  static const struct {
    const char *text;
    int line;
    const char *cause;
  } cases[] = {
    { "mazewright 3\nsize: 1x2\n\nSE\n", 1, "version 3" },
    { "mazewright one\nsize: 1x2\n\nSE\n", 1, "first line" },
    { HEAD "\nSE\n", 3, "size" },
    { HEAD "size: 2 by 2\n", 2, "size" },
    { HEAD "size: 99999999999x2\n", 2, "16384" },
    { HEAD "size: 2x2\n\nSE\n", 4, "1 of its 2 rows" },
    { HEAD "size: 1x2\n\nSE\n..\n", 5, "more rows" },
    { HEAD "size: 2x2\n\nSE\n.\n", 5, "row 1" },
    { HEAD "size: 1x2\n\nSé\n", 4, "“é” at row 0, column 1" },
    { HEAD "size: 1x2\npin: here\n\nSE\n", 3, "ROW,COL" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwReading) reading = reading_of ("a.maze", cases[i].text);
    g_autoptr (GError) error = NULL;

    g_assert_false (mw_reading_run (reading, &error));
    g_assert_nonnull (strstr (error->message, cases[i].cause));
    g_assert_cmpint (reading->error_line, ==, cases[i].line);
  }
}

static void
random_levels_come_back_from_every_format_that_holds_cells (void)
{
  MwRandom random = { 9 };

  for (int round = 0; round < 400; round++) {
    int limit = round % 4 ? 5 : 70;
    g_autoptr (MwLevel) level =
        random_level (1 + mw_random_below (&random, limit), 1 + mw_random_below (&random, limit),
                      round % 101, &random);
    g_autofree char *rows = NULL;

    for (int i = round % 3; i > 0; i--)
      mw_level_paint (level,
                      mw_rect_spanning (random_cell (level, &random), random_cell (level, &random)),
                      MW_TREAT);
    rows = level_to_rows (level);
    for (const MwFormat *format = mw_formats; format->name != NULL; format++) {
      g_autoptr (MwReading) reading = mw_reading_new (NULL);
      g_autoptr (GError) error = NULL;

      if (format->write == NULL || format->read == NULL || !(format->holds & MW_HOLDS_TREATS))
        continue;
      reading->source.data = level_to_bytes (level, format->name);
      mw_reading_run (reading, &error);
      g_assert_no_error (error);
      assert_rows (reading->level, rows);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (an_unchanged_file_keeps_its_bytes);
  ADD_TEST (an_edited_file_keeps_unknown_keys_sections_and_line_endings);
  ADD_TEST (text_in_a_key_cannot_forge_other_lines);
  ADD_TEST (faults_are_named_with_their_line);
  ADD_TEST (random_levels_come_back_from_every_format_that_holds_cells);
  return g_test_run ();
}
