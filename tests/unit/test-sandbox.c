#include <fcntl.h>
#include <glib/gstdio.h>

#include "desk.h"
#include "model/sandbox/folder-request.h"
#include "model/sandbox/granted-folders.h"

#define ROWS "S..E\n####\n"

static void
found_cb (GObject *source, GAsyncResult *result, gpointer owner)
{
  g_autofree char *path = mw_granted_find_finish (result);

  g_object_set_data (owner, "reply", (gpointer) g_intern_string (path));
}

static void
granted_cb (GObject *source, GAsyncResult *result, gpointer owner)
{
  g_autofree char *path = NULL;

  g_assert_cmpint (mw_folder_request_finish (result, &path), ==, MW_ANSWER_ACCEPT);
  g_object_set_data (owner, "reply", (gpointer) g_intern_string (path));
}

static const char *
wait_for_reply (gpointer owner)
{
  wait_until (g_object_get_data (owner, "reply") != NULL);
  return g_object_steal_data (owner, "reply");
}

/* Shows a file as the document portal does: alone in a folder, and with the same times. */
static void
show_alone (const char *name, const char *alone)
{
  g_autofree char *folder = g_path_get_dirname (path_of (alone));

  g_mkdir_with_parents (folder, 0700);
  g_assert_no_errno (symlink (path_of (name), path_of (alone)));
}

/* Writes a file whose times are no other's. */
static void
write_twin (const char *name)
{
  static int n_twins;
  struct timespec times[2] = { { 0 }, { ++n_twins } };

  write_file (name, ROWS);
  g_assert_no_errno (utimensat (AT_FDCWD, path_of (name), times, 0));
}

static const char *
find (const char *name)
{
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);

  mw_granted_find_async (path_of (name), found_cb, owner);
  return wait_for_reply (owner);
}

static void
a_file_is_found_again_in_the_widest_granted_folder (void)
{
  write_twin ("game/maps/a.txt");
  write_twin ("game/backup/a.txt");
  show_alone ("game/maps/a.txt", "doc/1/a.txt");
  show_alone ("game/maps", "doc/2/maps");
  g_assert_true (mw_granted_is_alone (path_of ("doc/1/a.txt")));
  g_assert_cmpstr (find ("doc/1/a.txt"), ==, path_of ("doc/1/a.txt"));
  mw_granted_add_folder (path_of ("game"));
  mw_granted_add_folder (path_of ("doc/2/maps"));
  g_assert_cmpstr (find ("doc/1/a.txt"), ==, path_of ("game/maps/a.txt"));
  g_assert_cmpstr (find ("doc/2/maps"), ==, path_of ("game/maps"));
  g_assert_false (mw_granted_is_alone (path_of ("game/maps/a.txt")));
}

static void
a_file_of_another_checkout_is_not_taken_for_its_twin (void)
{
  write_twin ("game/a.txt");
  write_twin ("checkout/a.txt");
  show_alone ("checkout/a.txt", "doc/1/a.txt");
  mw_granted_add_folder (path_of ("game"));
  g_assert_cmpstr (find ("doc/1/a.txt"), ==, path_of ("doc/1/a.txt"));
}

static void
a_folder_without_the_file_or_with_two_like_it_is_asked_for_again (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = NULL;

  write_twin ("game/maps/a.txt");
  write_twin ("game/backup/a.txt");
  write_twin ("doc/1/a.txt");
  write_file ("other/a.txt", "S.#E\n####\n");
  desk = desk_open (library, "doc/1/a.txt");
  mw_folder_request_async (MW_PROMPTER (desk), path_of ("doc/1/a.txt"), NULL, granted_cb, desk);
  desk_answer (desk, "anything beside it", MW_ANSWER_ACCEPT);
  desk_choose (desk, "Game’s Folder", path_of ("other"));
  desk_answer (desk, "is not in “other”", MW_ANSWER_ACCEPT);
  desk_choose (desk, "Game’s Folder", path_of ("game"));
  desk_answer (desk, "cannot be told from a copy", MW_ANSWER_ACCEPT);
  desk_choose (desk, "Game’s Folder", path_of ("game/maps"));
  g_assert_cmpstr (wait_for_reply (desk), ==, path_of ("game/maps/a.txt"));
}

static void
saving_the_locks_of_a_lone_file_asks_for_its_folder (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = NULL;

  write_twin ("game/maps/a.txt");
  write_twin ("doc/1/a.txt");
  desk = desk_open (library, "doc/1/a.txt");
  desk_lock (desk, (MwRect){ 1, 0, 1, 2 }, TRUE);
  desk_save (desk);
  desk_answer (desk, "Where Is the Game?", MW_ANSWER_CANCEL);
  g_assert_true (mw_document_is_modified (desk_document (desk)));
  desk_save (desk);
  desk_answer (desk, "Where Is the Game?", MW_ANSWER_ACCEPT);
  desk_choose (desk, "Game’s Folder", path_of ("game"));
  desk_settle (desk);
  desk_expect (desk, "game/maps/a.txt");
  g_assert_true (file_has ("game/maps/a.txt.mazewright", "lock 1,0 ##"));
  g_assert_false (file_has ("doc/1/a.txt.mazewright", ""));
}

static void
export_all_reads_its_model_with_the_games_project (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autofree char *model = g_strdup (path_of ("doc/1/a.csv"));
  g_autoptr (Desk) desk = NULL;

  write_file ("game/mazewright.ini", "[legend]\nwall=7\nfloor=4\nstart=5\nend=6\n");
  write_file ("game/maps/a.csv", "5,4,4,6\n7,7,7,7\n");
  show_alone ("game/maps/a.csv", "doc/1/a.csv");
  write_file ("set/one.maze", "mazewright 1\nsize: 2x4\n\nS..E\n#..#\n");
  desk = desk_open (library, "set");
  mw_exporting_all_start (desk->workspace,
                          &(MwExport){ { mw_format_named ("txt") }, .model = model });
  desk_answer (desk, "Where Is the Game?", MW_ANSWER_ACCEPT);
  desk_choose (desk, "Game’s Folder", path_of ("game"));
  desk_choose (desk, "Export All", path_of ("game/out"));
  desk_settle (desk);
  g_assert_true (file_has ("game/out/one.csv", "7,4,4,7"));
}

int
main (int argc, char **argv)
{
  g_setenv ("FLATPAK_ID", "test", TRUE);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (a_file_is_found_again_in_the_widest_granted_folder);
  ADD_TEST (a_file_of_another_checkout_is_not_taken_for_its_twin);
  ADD_TEST (a_folder_without_the_file_or_with_two_like_it_is_asked_for_again);
  ADD_TEST (saving_the_locks_of_a_lone_file_asks_for_its_folder);
  ADD_TEST (export_all_reads_its_model_with_the_games_project);
  return g_test_run ();
}
