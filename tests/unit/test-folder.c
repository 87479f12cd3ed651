#include <glib/gstdio.h>
#include <sys/stat.h>

#include "desk.h"

static Desk *
open_folder (MwLibrary *library)
{
  write_level ("set/a.maze", "S...E");
  write_level ("set/b.maze", "S..E.");
  write_level ("set/c.maze", "S.E..");
  return desk_open (library, "set");
}

static void
go_to (Desk *desk, guint position, const char *name)
{
  mw_browser_show (desk->browser, position);
  desk_expect (desk, name);
}

/* Each level's name without its extension, then ! if it is unsolvable or ? if it is unreadable. */
static gboolean
lists (Desk *desk, const char *expected)
{
  MwFolder *folder = mw_workspace_get_folder (desk->workspace);
  g_autoptr (GString) text = g_string_new (NULL);
  MwListedLevel *level;

  for (guint i = 0; (level = mw_folder_get (folder, i)) != NULL; i++) {
    const MwRating *rating = mw_listed_level_get_rating (level);
    const char *name = mw_listed_level_get_path (level) + strlen (path_of ("set/"));

    g_string_append_printf (text, "%s%.*s%s", i > 0 ? " " : "", (int) strcspn (name, "."), name,
                            rating == NULL                  ? "…"
                            : rating->error != NULL         ? "?"
                            : rating->status != MW_SOLVABLE ? "!"
                                                            : "");
  }
  return g_str_equal (text->str, expected);
}

static void
switching_keeps_edits_and_closing_asks_about_each (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);

  for (guint i = 0; i < 3; i++) {
    desk_expect (desk, (const char *[]){ "set/a.maze", "set/b.maze", "set/c.maze" }[i]);
    desk_paint (desk, 1, MW_WALL);
    mw_browser_step (desk->browser, TRUE);
  }
  wait_until (lists (desk, "a! b! c!"));
  mw_closer_start (desk->closer);
  desk_answer (desk, "“c.maze” has changes", "discard");
  desk_answer (desk, "“a.maze” has changes", "save");
  desk_answer (desk, "“b.maze” has changes", "cancel");
  wait_until (lists (desk, "a! b! c"));
  mw_closer_start (desk->closer);
  desk_answer (desk, "“b.maze” has changes", "save");
  wait_until (desk->is_closed);
  g_assert_true (file_has ("set/a.maze", "S#..E") && file_has ("set/b.maze", "S#.E.") &&
                 file_has ("set/c.maze", "S.E.."));
}

static void
nothing_switches_the_level_under_save_as (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);

  desk_paint (desk, 1, MW_WALL);
  go_to (desk, 1, "set/b.maze");
  mw_saver_save_as (mw_workspace_get_saver (desk->workspace),
                    mw_workspace_get_session (desk->workspace));
  mw_closer_start (desk->closer);
  g_assert_false (
      mw_workspace_show (desk->workspace, mw_library_find (library, path_of ("set/a.maze"), NULL)));
  g_assert_cmpint (desk->n_presented, ==, 2);
  desk_answer (desk, "Save Level b.maze", path_of ("set/b.maze"));
  desk_settle (desk);
  g_assert_true (file_has ("set/b.maze", "S..E."));
  g_assert_false (desk->is_closed);
}

static void
a_switch_waits_for_the_save (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);

  desk_paint (desk, 1, MW_WALL);
  mw_saver_save (mw_workspace_get_saver (desk->workspace),
                 mw_workspace_get_session (desk->workspace));
  go_to (desk, 2, "set/c.maze");
  g_assert_true (file_has ("set/a.maze", "S#..E"));
}

static void
a_folder_takes_over_a_level_from_its_own_window (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);
  g_autoptr (Desk) single = desk_open (library, "set/../set/b.maze");
  MwDocument *document = desk_document (single);

  desk_paint (single, 1, MW_WALL);
  wait_until (lists (desk, "a b! c"));
  mw_browser_show (desk->browser, 1);
  g_assert_true (desk_document (desk) == document && single->is_closed);
  g_assert_true (mw_document_is_modified (document));
}

static void
a_level_that_another_folder_shows_stays_there (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);
  g_autoptr (Desk) outer = NULL;

  write_level ("first.maze", "SE");
  outer = desk_open (library, "");
  mw_browser_show (outer->browser, 1);
  g_assert_cmpint (desk->n_presented, ==, 1);
  desk_expect (outer, "first.maze");
}

static void
a_level_that_has_left_the_folder_gets_a_window_for_its_edits (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);
  MwSession *session = mw_workspace_get_session (desk->workspace);

  mw_saver_save_as (mw_workspace_get_saver (desk->workspace), session);
  desk_answer (desk, "Save Level", path_of ("outside.maze"));
  desk_settle (desk);
  desk_paint (desk, 1, MW_WALL);
  go_to (desk, 0, "set/a.maze");
  g_assert_true (desk->detached == session);
  assert_rows (mw_document_get_level (desk_document (desk)), "S...E");
}

static void
the_list_follows_a_checkout (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);

  go_to (desk, 1, "set/b.maze");
  go_to (desk, 2, "set/c.maze");
  write_level ("set/a.maze", "S.#.E");
  g_remove (path_of ("set/b.maze"));
  write_level ("set/c.maze", "<<<<<<<");
  write_level ("set/more/d.maze", "SE");
  g_assert_cmpint (mkfifo (path_of ("set/p.maze"), 0600), ==, 0);
  wait_until (lists (desk, "a! c? more/d p?"));
  write_level ("set/more/d.maze", "S#E");
  write_level ("set/c.maze", "S.E");
  write_file ("set/levels.order", "more/d.maze\nc.maze\n");
  wait_until (lists (desk, "more/d! c a! p?"));
  wait_until (mw_library_find (library, path_of ("set/b.maze"), NULL) == NULL &&
              mw_document_get_level (desk_document (desk))->cols == 3);
  mw_closer_start (desk->closer);
  g_assert_true (desk->is_closed);
}

static void
edits_follow_a_rename_and_outlast_a_deletion (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);

  desk_paint (desk, 1, MW_WALL);
  go_to (desk, 1, "set/b.maze");
  desk_paint (desk, 1, MW_WALL);
  g_remove (path_of ("set/a.maze"));
  g_rename (path_of ("set/b.maze"), path_of ("set/z.maze"));
  wait_until (lists (desk, "a! c z!"));
  desk_expect (desk, "set/z.maze");
  mw_closer_start (desk->closer);
  desk_answer (desk, "“z.maze” has changes", "save");
  desk_answer (desk, "“a.maze” has changes", "save");
  wait_until (desk->is_closed);
  g_assert_true (file_has ("set/z.maze", "S#.E.") && file_has ("set/a.maze", "S#..E"));
}

static void
moving_a_level_starts_from_the_order_on_disk_and_keeps_its_other_lines (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);

  write_file ("set/levels.order", "# World 1\r\nc.maze\r\nboss.maze\r\nb.maze\r\na.maze\r\n");
  mw_browser_move (desk->browser, -1);
  g_assert_true (
      file_has ("set/levels.order", "# World 1\r\nc.maze\r\nboss.maze\r\na.maze\r\nb.maze\r\n"));
  write_file ("set/levels.order", "<<<<<<< ours\nb.maze\n=======\nc.maze\n>>>>>>> theirs\n");
  mw_browser_sort (desk->browser);
  desk_answer (desk, "merge conflict", "close");
  g_assert_true (file_has ("set/levels.order", "ours\nb.maze\n=======\nc.maze\n"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (switching_keeps_edits_and_closing_asks_about_each);
  ADD_TEST (nothing_switches_the_level_under_save_as);
  ADD_TEST (a_switch_waits_for_the_save);
  ADD_TEST (a_folder_takes_over_a_level_from_its_own_window);
  ADD_TEST (a_level_that_another_folder_shows_stays_there);
  ADD_TEST (a_level_that_has_left_the_folder_gets_a_window_for_its_edits);
  ADD_TEST (the_list_follows_a_checkout);
  ADD_TEST (edits_follow_a_rename_and_outlast_a_deletion);
  ADD_TEST (moving_a_level_starts_from_the_order_on_disk_and_keeps_its_other_lines);
  return g_test_run ();
}
