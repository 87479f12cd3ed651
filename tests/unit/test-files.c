#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "brute-force.h"
#include "core/file-writing.h"
#include "core/files.h"
#include "formats/guard.h"
#include "support.h"

static char *
scratch (const char *name)
{
  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  return g_build_filename (g_get_user_cache_dir (), name, NULL);
}

static gboolean
write_text (const char *path, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return mw_file_write (path, bytes, error);
}

static void
assert_holds (const char *path, const char *text)
{
  g_autoptr (GBytes) bytes = mw_file_read (path, NULL, NULL);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text));
}

static void
saving_keeps_links_and_permissions (void)
{
  g_autofree char *real = scratch ("real");
  g_autofree char *link = scratch ("link");
  GStatBuf status;

  g_assert_cmpint (symlink ("real", link), ==, 0);
  g_assert_true (write_text (link, "old", NULL));
  g_chmod (real, 0662);
  g_assert_true (write_text (link, "new", NULL));
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  assert_holds (real, "new");
  g_stat (real, &status);
  g_assert_cmpint (status.st_mode & 0777, ==, 0662);
}

static void
a_write_that_fails_half_way_leaves_the_old_file (void)
{
  g_autofree char *path = scratch ("level");
  g_autofree char *long_text = g_strnfill (2000000, '#');
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) folder = NULL;
  struct rlimit usual;

  write_text (path, "old", NULL);
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000000, usual.rlim_max });
  write_text (path, long_text, &error);
  setrlimit (RLIMIT_FSIZE, &usual);
  g_assert_cmpstr (error->message, ==, "File too large");
  assert_holds (path, "old");
  folder = g_dir_open (g_get_user_cache_dir (), 0, NULL);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "level");
  g_assert_null (g_dir_read_name (folder));
}

static void
a_program_that_dies_while_writing_leaves_nothing_behind (void)
{
  g_autofree char *path = scratch ("level");
  g_autofree char *long_text = g_strnfill (2000000, '#');
  g_autoptr (GDir) folder = NULL;
  int status;

  write_text (path, "old", NULL);
  if (fork () == 0) {
    signal (SIGXFSZ, SIG_DFL);
    setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
    setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000000, 1000000 });
    _exit (write_text (path, long_text, NULL));
  }
  wait (&status);
  g_assert_true (WIFSIGNALED (status));
  assert_holds (path, "old");
  folder = g_dir_open (g_get_user_cache_dir (), 0, NULL);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "level");
  g_assert_null (g_dir_read_name (folder));
}

static void
every_export_is_known_for_our_own (void)
{
  static const char *const names[] = { "ghost",          "start", "exit <sign>", "treat",
                                       "ü & \"\t\x01\"", "pin",   "Player spawn" };
  g_autofree char *path = scratch ("export");
  g_autoptr (MwLevel) next = level_from_rows ("S.#.E");
  MwRandom random = { 11 };

  for (int i = 0; i < 40; i++) {
    int rows = 1 + mw_random_below (&random, 7);
    g_autoptr (MwLevel) level =
        random_level (rows, 1 + mw_random_below (&random, 7), i % 5 * 25, &random);

    for (int j = mw_random_below (&random, 6); j > 0; j--) {
      MwCell cell = random_cell (level, &random);

      mw_level_set (level, cell, mw_random_below (&random, MW_N_KINDS));
      cell = random_cell (level, &random);
      mw_pins_add (level->details.pins, cell,
                   names[mw_random_below (&random, G_N_ELEMENTS (names))]);
    }
    for (int j = i / 20 * 5; j > 0; j--)
      add_random_fixture (level, &random);
    level->details.wrap = i / 20 * (i % 4);
    if (i % 3 == 0)
      mw_level_set (level, level->details.start, MW_FLOOR);
    mw_level_set_property (level, mw_exchanged_properties[i % 4],
                           i % 8 == 0 ? "" : names[i % G_N_ELEMENTS (names)]);
    for (const MwFormat *format = mw_formats; format->name != NULL; format++) {
      MwWriting writing = { format, path, i % 4, .with_route = i % 2 };
      g_autoptr (GBytes) ours =
          format->write != NULL ? format->write (level, &writing, NULL) : NULL;
      g_autoptr (GBytes) other = ours != NULL ? format->write (next, &writing, NULL) : NULL;

      if (ours == NULL)
        continue;
      mw_file_write (path, ours, NULL);
      if (!mw_guard_check (&(MwGuard){ 0 }, &writing, other, NULL))
        g_error ("level %d as %s:\n%.*s", i, format->name, (int) g_bytes_get_size (ours),
                 (const char *) g_bytes_get_data (ours, NULL));
    }
  }
}

static void
an_oversized_file_is_refused_unread (void)
{
  g_autofree char *path = scratch ("huge");
  g_autoptr (GError) error = NULL;

  write_text (path, "#", NULL);
  g_assert_cmpint (truncate (path, MW_MAX_FILE_SIZE + 1), ==, 0);
  g_assert_null (mw_file_read (path, NULL, &error));
  g_assert_error (error, MW_ERROR, MW_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (saving_keeps_links_and_permissions);
  ADD_TEST (a_write_that_fails_half_way_leaves_the_old_file);
  ADD_TEST (a_program_that_dies_while_writing_leaves_nothing_behind);
  ADD_TEST (every_export_is_known_for_our_own);
  ADD_TEST (an_oversized_file_is_refused_unread);
  return g_test_run ();
}
