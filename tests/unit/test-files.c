#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/files.h"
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
  ADD_TEST (an_oversized_file_is_refused_unread);
  return g_test_run ();
}
