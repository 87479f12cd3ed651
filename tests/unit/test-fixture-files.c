/* Tunnels and fixtures in files. */
#include "brute-force.h"
#include "formats/reader.h"

static void
four_formats_give_back_every_fixture (void)
{
  static const char *const formats[] = { "maze", "json", "tmx", "tmj" };
  MwRandom random = { 12 };

  for (int i = 0; i < 400; i++) {
    g_autoptr (MwLevel) level =
        random_level_with_fixtures (2 + i % 7, 2 + i % 5, i % 11, i % 4, &random);
    g_autoptr (GArray) list = mw_fixtures_list (level->details.fixtures);
    g_autoptr (MwReading) reading = mw_reading_new (NULL);
    g_autoptr (GError) error = NULL;

    for (guint j = 0; j < list->len && i % 3 == 0; j++)
      g_array_index (list, MwFixture, j).name =
          g_intern_string (j % 2 ? "start <&> \"ü\"" : "2,3 left");
    mw_level_set_fixtures (level, list);
    mw_level_add_pin (level, level->details.start, "door");
    reading->source.data = level_to_bytes (level, formats[i % 4]);
    mw_reading_run (reading, &error);
    g_assert_no_error (error);
    g_assert_true (mw_level_equal (reading->level, level));
    g_assert_null (mw_format_describe_loss (mw_format_named (formats[i % 4]), level));
  }
}

static void
other_formats_name_what_they_lose (void)
{
  g_autoptr (MwLevel) level = fixture_level_from_rows ("Sr1R=>1E");
  g_autofree char *loss = NULL;

  level->details.wrap = MW_WRAP_BOTH;
  loss = mw_format_describe_loss (mw_format_named ("png"), level);
  g_assert_cmpstr (loss, ==, "wrapping, gates, teleporters, one-way cells, keys, doors");
}

static void
a_bad_line_has_its_number_and_cause (void)
{
  static const char *const cases[][2] = {
    { "wrap: sideways", "left-right" },
    { "gate: 0,1", "must be on a wall" },
    { "gate: 0,2 red", "gate: ROW,COL" },
    { "teleporter: 0,1 0,1", "second thing" },
    { "teleporter: 0,1 0,3", "on a treat" },
    { "teleporter: 0,1 9,9", "outside" },
    { "one-way: 0,1 north", "should point" },
    { "one-way: 0,1", "left|right" },
    { "key: 0,0 red", "start" },
    { "key: 0,1", "NAME" },
    { "Key: 0,1x red", "NAME" },
    { "door: -1,1 red", "NAME" },
    { "door: 0,99999999999 red", "outside" },
    { "door: 0", "NAME" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strdup_printf ("mazewright 2\nsize: 1x5\n%s\n\nS.#*E\n", cases[i][0]);
    g_autoptr (MwReading) reading = reading_of ("a.maze", text);
    g_autoptr (GError) error = NULL;

    g_test_message ("%s", cases[i][0]);
    g_assert_false (mw_reading_run (reading, &error));
    g_assert_nonnull (strstr (error->message, cases[i][1]));
    g_assert_cmpint (reading->error_line, ==, 3);
  }
}

static void
a_ninth_name_is_refused (void)
{
  g_autoptr (GString) text = g_string_new ("mazewright 2\nsize: 1x11\n");
  g_autoptr (MwReading) reading = NULL;

  for (int i = 1; i <= 9; i++)
    g_string_append_printf (text, "key: 0,%d name %d\n", i, i);
  reading = reading_of ("a.maze", g_string_append (text, "\nS.........E\n")->str);
  g_assert_false (mw_reading_run (reading, NULL));
  g_assert_cmpint (reading->error_line, ==, 11);
}

static void
nothing_in_an_older_file_gains_a_meaning (void)
{
  static const char *const texts[] = {
    "mazewright 1\nsize: 1x4\nwrap: both\ndoor: 0,1 red\n\nS..E\n",
    "{\"wrap\": \"both\", \"fixtures\": 3, \"grid\": [\"S..E\"]}",
    "<map width='2' height='1' tilewidth='1' tileheight='1'><properties><property name='wrap' "
    "value='both'/></properties>"
    "<layer name='walls'><data encoding='csv'>0,1</data></layer><objectgroup><object type='door' "
    "name='red' x='0' y='0'/></objectgroup></map>",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (MwReading) reading = reading_of ("a", texts[i]);

    g_assert_true (mw_reading_run (reading, NULL));
    g_assert_false (mw_level_has_fixtures_or_wraps (reading->level));
  }
}

static void
the_version_follows_what_is_used_and_old_keys_stay_inert (void)
{
  g_autoptr (MwReading) reading =
      reading_of ("a.maze", "mazewright 1\nsize: 1x4\ndoor: front\n\nS..E\n");
  g_autoptr (GBytes) second = NULL;
  g_autoptr (GBytes) first = NULL;
  const char *expected = "mazewright 2\nsize: 1x4\nold-door: front\nwrap: both\n\nS..E\n";

  g_assert_true (mw_reading_run (reading, NULL));
  reading->level->details.wrap = MW_WRAP_BOTH;
  second = level_to_bytes (reading->level, "maze");
  g_assert_cmpmem (g_bytes_get_data (second, NULL), g_bytes_get_size (second), expected,
                   strlen (expected));
  reading->level->details.wrap = MW_WRAP_NONE;
  first = level_to_bytes (reading->level, "maze");
  g_assert_true (g_bytes_equal (first, reading->source.data));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (four_formats_give_back_every_fixture);
  ADD_TEST (other_formats_name_what_they_lose);
  ADD_TEST (a_bad_line_has_its_number_and_cause);
  ADD_TEST (a_ninth_name_is_refused);
  ADD_TEST (nothing_in_an_older_file_gains_a_meaning);
  ADD_TEST (the_version_follows_what_is_used_and_old_keys_stay_inert);
  return g_test_run ();
}
