#include <glib/gstdio.h>

#include "campaign/level-files.h"
#include "core/files.h"
#include "core/user-state.h"
#include "desk.h"
#include "model/recovery.h"

#define MAP(tiles)                                                                                 \
  "<map orientation=\"orthogonal\" width=\"4\" height=\"2\" tilewidth=\"8\" tileheight=\"8\">"     \
  "<layer name=\"Walls\"><data encoding=\"csv\">" tiles "</data></layer>"                          \
  "<objectgroup><object name=\"start\" x=\"0\" y=\"0\"/></objectgroup><!-- kept --></map>"

/* Closes the @desk, and leaves its drafts as the end of the program would. */
static void
crash (Desk *desk)
{
  g_autofree char *folder = mw_user_state_dup_path ("drafts");
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  mw_library_secure (mw_workspace_get_library (desk->workspace));
  mw_level_files_find (folder, paths);
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *copy = g_strconcat (paths->pdata[i], "-left.maze", NULL);

    g_assert_no_errno (g_rename (paths->pdata[i], copy));
  }
  g_object_unref (desk);
}

/* Expects @n_windows, and opens the one with a folder or else the first. */
static Desk *
recover (MwLibrary *library, guint n_windows)
{
  g_autoptr (GPtrArray) drafts = mw_draft_recover_all (NULL);
  g_autoptr (GPtrArray) windows = mw_recovery_sort (drafts);
  const MwRecoveredWindow *window;
  Desk *desk;

  g_assert_cmpint (windows->len, ==, n_windows);
  window = windows->pdata[0];
  for (guint i = 0; i < windows->len; i++)
    window = ((MwRecoveredWindow *) windows->pdata[i])->folder != NULL ? windows->pdata[i] : window;
  desk = desk_open_session (library, window->sessions->pdata[0]);
  mw_recovery_fill (window, desk->workspace);
  return desk;
}

/* As release f6d553f wrote it for a game's file. */
static void
write_old_draft (const char *name, const char *size, const char *rows)
{
  g_autofree char *folder = mw_user_state_dup_path ("drafts");
  g_autofree char *path = g_build_filename (folder, "old.maze", NULL);
  g_autofree char *stamp = mw_file_dup_stamp (path_of (name));
  g_autofree char *text =
      g_strdup_printf ("mazewright 1\nsize: %s\ndraft-of: file://%s\ndraft-stamp: %s\n\n%s", size,
                       path_of (name), stamp, rows);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  mw_user_state_remember ("write-back", path_of (name), "answer", "write");
}

static Desk *
open_and_paint_map (MwLibrary *library)
{
  Desk *desk;

  write_file ("g.tmx", MAP ("0,0,0,0,1,1,1,1"));
  desk = desk_open (library, "g.tmx");
  desk_paint (desk, 1, MW_WALL);
  return desk;
}

static void
a_recovered_map_is_written_back_with_its_locks (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_and_paint_map (library);

  desk_lock (desk, (MwRect){ 1, 0, 1, 2 }, TRUE);
  crash (desk);
  desk = recover (library, 1);
  desk_save (desk);
  desk_answer (desk, "Write into “g.tmx”? 1 cell will change", MW_ANSWER_ACCEPT);
  desk_settle (desk);
  g_assert_true (file_has ("g.tmx", MAP ("0,1,0,0,1,1,1,1")));
  g_assert_true (file_has ("g.tmx.mazewright", "lock 1,0 ##"));
  g_assert_false (file_has ("g.tmx.mazewright", "draft"));
}

static void
a_recovered_pin_still_knows_its_object (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = desk_open_crossed_chests (library, "g.tmx");

  crash (desk);
  desk = recover (library, 1);
  desk_save (desk);
  desk_answer (desk, "Write into", MW_ANSWER_ACCEPT);
  desk_settle (desk);
  g_assert_true (file_has ("g.tmx", "x='40'><properties><property name='key'"));
}

static void
a_recovered_level_is_written_as_it_was_read (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (MwReading) reading = mw_reading_new (path_of ("a.py"));
  g_autoptr (Desk) desk = NULL;

  write_file ("a.py", "one = [[7,7,7,7],\n[4,4,4,4],\n[5,5,5,5]]\n\n"
                      "two = [[7,7,7,7],\n[4,4,4,4],\n[4,4,4,4]]\n");
  reading->options.legend = mw_legend_new ();
  mw_legend_add_list (reading->options.legend, "wall", "4..5", NULL);
  mw_legend_add_list (reading->options.legend, "floor", "7", NULL);
  mw_read_options_set (&reading->options, "level", "two", NULL);
  mw_read_options_set (&reading->options, "start", "0,0", NULL);
  mw_read_options_set (&reading->options, "wrap", "left-right", NULL);
  desk = desk_open_reading (library, reading);
  desk_paint (desk, 2, MW_WALL);
  crash (desk);
  desk = recover (library, 1);
  g_assert_cmpstr (mw_document_get_part (desk_document (desk)), ==, "two");
  desk_save (desk);
  desk_answer (desk, "? 1 cell will change", MW_ANSWER_ACCEPT);
  desk_settle (desk);
  g_assert_true (file_has ("a.py", "one = [[7,7,7,7],") && file_has ("a.py", "two = [[7,7,4,7],"));
}

static void
what_changed_while_the_editor_was_gone_is_asked_about (void)
{
  static const char *const changes[][2] = {
    { "g.tmx", MAP ("0,0,0,1,1,1,1,1") },
    { "g.tmx.mazewright", "mazewright-sidecar 1\nname: Theirs\n" },
  };
  g_autoptr (MwLibrary) library = mw_library_new ();

  mw_user_state_remember ("write-back", path_of ("g.tmx"), "answer", "write");
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (Desk) desk = NULL;

    crash (open_and_paint_map (library));
    write_file (changes[i][0], changes[i][1]);
    desk = recover (library, 1);
    desk_save (desk);
    desk_answer (desk, "Another program", MW_ANSWER_CANCEL);
    g_assert_true (file_has (changes[i][0], changes[i][1]));
  }
}

static void
a_draft_whose_file_is_gone_is_saved_elsewhere (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = NULL;

  crash (open_and_paint_map (library));
  g_remove (path_of ("g.tmx"));
  desk = recover (library, 1);
  desk_save (desk);
  desk_choose (desk, "Save Level", path_of ("g.maze"));
  desk_settle (desk);
  g_assert_true (file_has ("g.maze", "\nS#..\n####\n"));
}

static void
an_old_draft_finds_its_level_and_legend_and_shows_them_first (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = NULL;

  write_file ("a.csv", "4,5,5,5,6\n7,1,1,1,7\n7,8,8,8,7\n4,5,5,5,6\n");
  write_old_draft ("a.csv", "4x5", "#####\n#*.*#\n#...#\n#####\n");
  desk = recover (library, 1);
  desk_save (desk);
  desk_answer (desk, "? 1 cell will change", MW_ANSWER_ACCEPT);
  desk_settle (desk);
  g_assert_true (file_has ("a.csv", "4,5,5,5,6\n7,1,8,1,7\n7,8,8,8,7\n"));
  g_object_unref (desk);

  write_file ("b.txt", "Cellar\n#####\n#S#E#\n#.#.#\n#####\n\nVault\n#####\n#S.E#\n#...#\n#####\n");
  write_old_draft ("b.txt", "4x5", "#####\n#S.E#\n##..#\n#####\n");
  desk = recover (library, 1);
  g_assert_cmpstr (mw_document_get_part (desk_document (desk)), ==, "Vault");
  desk_save (desk);
  desk_answer (desk, "? 1 cell will change", MW_ANSWER_CANCEL);
}

static void
crash_in_folder (MwLibrary *library)
{
  static const char *const names[] = { "set/a.maze", "set/b.maze", "set/more/c.maze" };
  Desk *desk;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    write_level (names[i], "S..E");
  desk = desk_open (library, "set");
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    mw_browser_show (desk->browser, i);
    desk_expect (desk, names[i]);
    desk_paint (desk, 1, MW_TREAT);
  }
  crash (desk);
}

static void
the_levels_of_a_folder_come_back_together_and_are_all_saved (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = NULL;

  crash_in_folder (library);
  /* Recovered drafts must still know their folder. */
  crash (recover (library, 1));
  desk = recover (library, 1);
  desk_expect (desk, "set/a.maze");
  mw_saving_all_start (desk->workspace);
  wait_until (file_has ("set/a.maze", "S*.E") && file_has ("set/b.maze", "S*.E") &&
              file_has ("set/more/c.maze", "S*.E"));
  desk_expect (desk, "set/a.maze");
  g_assert_null (desk->detached);
}

static void
a_level_that_has_left_the_folder_comes_back_on_its_own (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = NULL;

  crash_in_folder (library);
  g_remove (path_of ("set/a.maze"));
  desk = recover (library, 2);
  mw_closing_start (desk->workspace);
  desk_answer (desk, "2 levels have changes", MW_ANSWER_CANCEL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (a_recovered_map_is_written_back_with_its_locks);
  ADD_TEST (a_recovered_pin_still_knows_its_object);
  ADD_TEST (a_recovered_level_is_written_as_it_was_read);
  ADD_TEST (what_changed_while_the_editor_was_gone_is_asked_about);
  ADD_TEST (a_draft_whose_file_is_gone_is_saved_elsewhere);
  ADD_TEST (an_old_draft_finds_its_level_and_legend_and_shows_them_first);
  ADD_TEST (the_levels_of_a_folder_come_back_together_and_are_all_saved);
  ADD_TEST (a_level_that_has_left_the_folder_comes_back_on_its_own);
  return g_test_run ();
}
