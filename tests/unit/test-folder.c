#include <glib/gstdio.h>
#include <sys/stat.h>

#include "desk.h"
#include "model/document/background-write.h"
#include "model/jobs/folder-editing.h"
#include "model/jobs/reporting.h"

static Desk *
open_folder (MwLibrary *library)
{
  write_level ("set/a.maze", "S...E");
  write_level ("set/b.maze", "S..E.");
  write_level ("set/c.maze", "S.E..");
  return desk_open (library, "set");
}

static gboolean
is_all_rated (Desk *desk)
{
  MwFolder *folder = mw_workspace_get_folder (desk->workspace);

  for (guint i = 0; mw_folder_get (folder, i) != NULL; i++) {
    const MwRating *rating = mw_listed_level_get_rating (mw_folder_get (folder, i));

    if (rating == NULL || rating->awaits_bots)
      return FALSE;
  }
  return TRUE;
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

/* From a digit for each position. The list lasts until the test ends. */
static GPtrArray *
levels_at (Desk *desk, const char *positions)
{
  GPtrArray *levels = g_ptr_array_new_with_free_func (g_object_unref);

  for (const char *digit = positions; *digit != '\0'; digit++)
    g_ptr_array_add (levels, g_object_ref (mw_folder_get (mw_workspace_get_folder (desk->workspace),
                                                          *digit - '0')));
  g_test_queue_destroy ((GDestroyNotify) g_ptr_array_unref, levels);
  return levels;
}

static void
switching_keeps_edits_and_closing_asks_once (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);

  for (guint i = 0; i < 3; i++) {
    desk_expect (desk, (const char *[]){ "set/a.maze", "set/b.maze", "set/c.maze" }[i]);
    desk_paint (desk, 1, MW_WALL);
    mw_browser_step (desk->browser, TRUE);
  }
  wait_until (lists (desk, "a! b! c!"));
  mw_closing_start (desk->workspace);
  desk_answer (desk, "saved: c.maze, a.maze, b.maze", MW_ANSWER_CANCEL);
  g_assert_true (lists (desk, "a! b! c!") && file_has ("set/a.maze", "S...E"));
  mw_closing_start (desk->workspace);
  desk_answer (desk, "3 levels have changes", MW_ANSWER_ACCEPT);
  wait_until (desk->is_closed);
  g_assert_true (file_has ("set/a.maze", "S#..E") && file_has ("set/b.maze", "S#.E.") &&
                 file_has ("set/c.maze", "S#E.."));
}

static void
nothing_switches_the_level_under_save_as (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);

  desk_paint (desk, 1, MW_WALL);
  go_to (desk, 1, "set/b.maze");
  mw_saving_start (desk->workspace, MW_SAVE_AS);
  mw_closing_start (desk->workspace);
  g_assert_false (
      mw_workspace_show (desk->workspace, mw_library_find (library, path_of ("set/a.maze"), NULL)));
  g_assert_cmpint (desk->n_presented, ==, 2);
  desk_choose (desk, "Save Level b.maze", path_of ("set/b.maze"));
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
  mw_saving_start (desk->workspace, MW_SAVE);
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

  mw_saving_start (desk->workspace, MW_SAVE_AS);
  desk_choose (desk, "Save Level", path_of ("outside.maze"));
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
  mw_closing_start (desk->workspace);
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
  mw_closing_start (desk->workspace);
  desk_answer (desk, "saved: z.maze, a.maze", MW_ANSWER_ACCEPT);
  wait_until (desk->is_closed);
  g_assert_true (file_has ("set/z.maze", "S#.E.") && file_has ("set/a.maze", "S#..E"));
}

static void
moving_a_level_starts_from_the_order_on_disk_and_keeps_its_other_lines (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);

  write_file ("set/levels.order", "# World 1\r\nc.maze\r\nboss.maze\r\nb.maze\r\na.maze\r\n");
  mw_folder_edit_move (desk->browser, levels_at (desk, "0"), NULL, FALSE);
  g_assert_true (
      file_has ("set/levels.order", "# World 1\r\nc.maze\r\nboss.maze\r\na.maze\r\nb.maze\r\n"));
  write_file ("set/levels.order", "<<<<<<< ours\nb.maze\n=======\nc.maze\n>>>>>>> theirs\n");
  wait_until (is_all_rated (desk));
  mw_folder_edit_sort (desk->browser);
  desk_answer (desk, "merge conflict", MW_ANSWER_CANCEL);
  g_assert_true (file_has ("set/levels.order", "ours\nb.maze\n=======\nc.maze\n"));
}

static void
save_all_comes_back_and_discard_all_writes_nothing (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);

  desk_paint (desk, 1, MW_WALL);
  go_to (desk, 1, "set/b.maze");
  desk_paint (desk, 1, MW_WALL);
  go_to (desk, 2, "set/c.maze");
  mw_saving_all_start (desk->workspace);
  wait_until (file_has ("set/a.maze", "S#..E") && file_has ("set/b.maze", "S#.E."));
  desk_expect (desk, "set/c.maze");
  desk_paint (desk, 1, MW_WALL);
  go_to (desk, 0, "set/a.maze");
  desk_paint (desk, 2, MW_WALL);
  mw_closing_start (desk->workspace);
  desk_answer (desk, "2 levels have changes", MW_ANSWER_FORCE);
  g_assert_true (desk->is_closed && file_has ("set/a.maze", "S#..E") &&
                 file_has ("set/c.maze", "S.E.."));
}

static void
several_levels_move_together (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);
  g_autoptr (MwLevel) level = level_from_rows ("SE");

  mw_folder_edit_add (desk->browser, level);
  desk_expect (desk, "set/level-01.maze");
  mw_folder_edit_move (desk->browser, levels_at (desk, "02"), NULL, TRUE);
  wait_until (lists (desk, "b level-01 a c"));
  mw_folder_edit_move (desk->browser, levels_at (desk, "23"), NULL, TRUE);
  mw_folder_edit_move (desk->browser, levels_at (desk, "13"), levels_at (desk, "0")->pdata[0],
                       FALSE);
  wait_until (lists (desk, "level-01 c b a"));
}

static void
a_renamed_level_keeps_its_place_and_its_edits (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);

  desk_paint (desk, 1, MW_WALL);
  mw_folder_edit_rename (desk->browser, levels_at (desk, "0")->pdata[0], "z.maze");
  wait_until (lists (desk, "z! b c"));
  desk_expect (desk, "set/z.maze");
  mw_folder_edit_rename (desk->browser, levels_at (desk, "1")->pdata[0], "y.maze");
  g_assert_true (file_has ("set/levels.order", "z.maze\ny.maze\nc.maze\n") &&
                 !file_has ("set/levels.order", "b.maze"));
  mw_folder_edit_rename (desk->browser, levels_at (desk, "1")->pdata[0], "c.maze");
  desk_answer (desk, "Could Not Change", MW_ANSWER_CANCEL);
  g_assert_true (file_has ("set/c.maze", "S.E.."));
}

static void
the_trash_asks_about_edits_and_leads_to_a_neighbour (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);

  g_mkdir_with_parents (g_get_home_dir (), 0700);
  write_file ("set/levels.order", "a.maze\nb.maze\nc.maze\n");
  desk_paint (desk, 1, MW_WALL);
  mw_folder_edit_trash (desk->browser, levels_at (desk, "01"));
  desk_answer (desk, "Unsaved Changes", MW_ANSWER_CANCEL);
  wait_until (lists (desk, "a! b c"));
  mw_folder_edit_trash (desk->browser, levels_at (desk, "01"));
  desk_answer (desk, "Unsaved Changes", MW_ANSWER_FORCE);
  desk_expect (desk, "set/c.maze");
  wait_until (lists (desk, "c"));
  g_assert_false (file_has ("set/levels.order", "a.maze") || desk->detached != NULL);
}

static void
export_all_takes_unsaved_edits_and_asks_about_unsolvable_ones (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);
  MwExport choice = { { mw_format_named ("txt") } };

  desk_paint (desk, 1, MW_WALL);
  mw_exporting_all_start (desk->workspace, &choice);
  desk_choose (desk, "Export All", path_of ("out"));
  desk_answer (desk, "Passes the Check a.maze: Unsolvable", MW_ANSWER_CANCEL);
  g_assert_false (g_file_test (path_of ("out"), G_FILE_TEST_EXISTS));
  desk_paint (desk, 1, MW_TREAT);
  write_file ("out/b.txt", "My notes");
  mw_exporting_all_start (desk->workspace, &choice);
  desk_choose (desk, "Export All", path_of ("out"));
  desk_answer (desk, "b.txt, for which index.json has no checksum", MW_ANSWER_FORCE);
  mw_background_write_wait_for_all ();
  g_assert_true (file_has ("out/a.txt", "S*..E") && file_has ("out/index.json", "c.txt"));
  desk_settle (desk);
  desk_paint (desk, 1, MW_WALL);
  mw_exporting_all_start (desk->workspace, &choice);
  desk_choose (desk, "Export All", path_of ("out"));
  desk_answer (desk, "a.maze: Unsolvable", MW_ANSWER_ACCEPT);
  desk_settle (desk);
  g_assert_true (file_has ("out/a.txt", "S#..E"));
}

static void
export_all_runs_alone_and_closing_waits_for_it (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);
  MwExport choice = { { mw_format_named ("txt") } };

  mw_exporting_all_start (desk->workspace, &choice);
  desk_choose (desk, "Export All", path_of ("out"));
  mw_exporting_all_start (desk->workspace, &choice);
  g_assert_cmpstr (desk->question, ==, NULL);
  g_assert_cmpstr (desk->jobs_text, ==, "The levels are still being exported");
  mw_closing_start (desk->workspace);
  g_assert_false (desk->is_closed);
  wait_until (desk->is_closed);
  g_assert_true (file_has ("out/index.json", "c.txt"));
}

static void
an_export_that_fails_keeps_the_window_open (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);
  MwExport choice = { { mw_format_named ("txt") } };

  write_file ("file", "");
  mw_exporting_all_start (desk->workspace, &choice);
  desk_choose (desk, "Export All", path_of ("file/out"));
  mw_closing_start (desk->workspace);
  desk_answer (desk, "Could Not Export the Levels", MW_ANSWER_CANCEL);
  g_assert_false (desk->is_closed);
  mw_exporting_all_start (desk->workspace, &choice);
  desk_choose (desk, "Export All", NULL);
  mw_closing_start (desk->workspace);
  g_assert_true (desk->is_closed);
}

static void
a_cancelled_job_writes_nothing_and_keeps_the_window_open (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);
  MwJobs *jobs = mw_workspace_get_jobs (desk->workspace);
  MwExport choice = { { mw_format_named ("txt") } };

  desk_paint (desk, 1, MW_WALL);
  for (MwJobKind kind = 0; kind < MW_N_JOB_KINDS; kind++) {
    if (kind == MW_JOB_SAVE)
      mw_saving_start (desk->workspace, MW_SAVE_AS);
    else if (kind == MW_JOB_EXPORT)
      mw_exporting_start (desk->workspace, &choice);
    else if (kind == MW_JOB_REPORT)
      mw_reporting_start (desk->workspace);
    else
      mw_exporting_all_start (desk->workspace, &choice);
    g_assert_nonnull (mw_jobs_find (jobs, kind));
    mw_jobs_cancel (jobs);
    desk_choose (desk, kind == MW_JOB_REPORT ? "Report" : "Level", path_of ("out.maze"));
    desk_settle (desk);
    g_assert_false (g_file_test (path_of ("out.maze"), G_FILE_TEST_EXISTS));
    g_assert_null (desk->jobs_text);
  }
  g_assert_true (mw_document_is_modified (desk_document (desk)));
}

static void
verdicts_come_before_the_bots_and_sorting_waits_for_those (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = NULL;
  MwListedLevel *guarded;

  write_level ("set/b.maze", "S...E");
  write_file ("set/a.maze", "mazewright 1\nsize: 1x2\npin: 0,1 ghost\n\nS*\n");
  desk = desk_open (library, "set");
  guarded = mw_folder_get (mw_workspace_get_folder (desk->workspace), 0);

  wait_until (is_all_rated (desk));
  g_assert_cmpint (mw_listed_level_get_rating (guarded)->difficulty.tenths, ==, 1000);
  write_file ("set/a.maze", "mazewright 1\nsize: 1x4\npin: 0,3 ghost\n\nS*#.\n");
  mw_folder_scan (mw_workspace_get_folder (desk->workspace));
  while (!mw_listed_level_get_rating (guarded)->awaits_bots)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (mw_listed_level_get_rating (guarded)->difficulty.tenths, ==, 1000);
  mw_folder_edit_sort (desk->browser);
  desk_answer (desk, "still being rated", MW_ANSWER_CANCEL);
  wait_until (is_all_rated (desk));
  g_assert_cmpint (mw_listed_level_get_rating (guarded)->difficulty.tenths, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (switching_keeps_edits_and_closing_asks_once);
  ADD_TEST (nothing_switches_the_level_under_save_as);
  ADD_TEST (a_switch_waits_for_the_save);
  ADD_TEST (a_folder_takes_over_a_level_from_its_own_window);
  ADD_TEST (a_level_that_another_folder_shows_stays_there);
  ADD_TEST (a_level_that_has_left_the_folder_gets_a_window_for_its_edits);
  ADD_TEST (the_list_follows_a_checkout);
  ADD_TEST (edits_follow_a_rename_and_outlast_a_deletion);
  ADD_TEST (moving_a_level_starts_from_the_order_on_disk_and_keeps_its_other_lines);
  ADD_TEST (save_all_comes_back_and_discard_all_writes_nothing);
  ADD_TEST (several_levels_move_together);
  ADD_TEST (a_renamed_level_keeps_its_place_and_its_edits);
  ADD_TEST (the_trash_asks_about_edits_and_leads_to_a_neighbour);
  ADD_TEST (export_all_takes_unsaved_edits_and_asks_about_unsolvable_ones);
  ADD_TEST (export_all_runs_alone_and_closing_waits_for_it);
  ADD_TEST (an_export_that_fails_keeps_the_window_open);
  ADD_TEST (a_cancelled_job_writes_nothing_and_keeps_the_window_open);
  ADD_TEST (verdicts_come_before_the_bots_and_sorting_waits_for_those);
  return g_test_run ();
}
