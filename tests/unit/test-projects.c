#include <glib/gstdio.h>

#include "campaign/remembering.h"
#include "formats/reader.h"
#include "support.h"

static void
cells_remember_their_place_in_the_file (void)
{
  static const char *const texts[] = {
    "Cellar\r\n\r\n#####\r\n#S.E#\r\n#####\r\n",
    "#, #, #\n\"S\", ., E\n#, #, #\n",
    "int n = 3;\nint m[3][4] = { {1, 1, 1, 1}, /* 7 */\n {1, 2, 3, 1},\n {1, 1, 1, 1} };\n",
    "{\"name\": \"é\", \"grid\": [\"####\", \"#SE#\", \"####\"]}",
    "{\"tags\": [[], \"[\"], \"a\": {\"grid\": [[1, 1, 1], [1, 0, 1], [1, 1, 1]]}}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (MwReading) reading = reading_of ("level", texts[i]);
    guint32 last = 0;

    reading->options.keeps_sheet = TRUE;
    g_assert_true (mw_reading_run (reading, NULL));
    g_test_message ("case %d", (int) i);
    g_assert_nonnull (reading->sheet);
    for (int row = 0; row < reading->level->rows; row++) {
      for (int col = 0; col < reading->level->cols; col++) {
        const MwSheetRow *cells = mw_sheet_row (reading->sheet, row);
        g_autofree char *text =
            g_strndup (texts[i] + cells->origins[col].offset, cells->origins[col].length);

        g_assert_cmpstr (text, ==, reading->sheet->symbols[cells->cells[col]].text);
        g_assert_cmpuint (cells->origins[col].offset + 1, >, last);
        last = cells->origins[col].offset + 1;
      }
    }
  }
}

static void
remembering_keeps_the_other_lines_of_a_project (void)
{
  g_autofree char *level = g_build_filename (g_get_user_data_dir (), "a.txt", NULL);
  g_autofree char *project = g_build_filename (g_get_user_data_dir (), MW_PROJECT_FILE, NULL);
  g_autoptr (MwReading) reading = mw_reading_new (level);
  g_autoptr (MwReading) again = mw_reading_new (level);
  g_autofree char *text = NULL;

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_file_set_contents (level, "wwww\nwp,w\nwwww\n", -1, NULL);
  g_file_set_contents (
      project, "# Ours\r\n[levels]\r\nfiles=*.tmx\r\n[legend]\r\nwall=w\r\n[game]\r\nlives=3\r\n",
      -1, NULL);
  reading->options.legend = mw_legend_new ();
  mw_legend_add_list (reading->options.legend, "start", "p", NULL);
  mw_legend_add_list (reading->options.legend, "treat", "comma", NULL);
  g_assert_true (mw_reading_run (reading, NULL) && mw_project_remember (reading, NULL));
  g_file_get_contents (project, &text, NULL, NULL);
  g_assert_cmpstr (text, ==,
                   "# "
                   "Ours\r\n[levels]\r\nfiles=*.tmx;*.txt\r\n[legend]\r\nstart=p\r\nwall="
                   "w\r\ntreat=comma\r\n[game]\r\nlives=3\r\n");
  g_assert_true (mw_reading_run (again, NULL));
  assert_rows (again->level, "####/#S*#/####");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (cells_remember_their_place_in_the_file);
  ADD_TEST (remembering_keeps_the_other_lines_of_a_project);
  return g_test_run ();
}
