#include <glib/gstdio.h>

#include "desk.h"
#include "model/editing/commands.h"

static Desk *
open_level (MwLibrary *library, const char *name)
{
  write_level (name, "S...E");
  return desk_open (library, name);
}

static void
save_as (Desk *desk, const char *name)
{
  mw_saving_start (desk->workspace, MW_SAVE_AS);
  desk_choose (desk, "Save Level", path_of (name));
}

static void
export_as (Desk *desk, const char *name)
{
  mw_exporting_start (desk->workspace, &(MwExport){ { mw_format_for_path (name) }, TRUE });
  desk_choose (desk, "Export Level", path_of (name));
}

static void
edit_file (const char *name, const char *old, const char *new)
{
  g_autofree char *contents = NULL;
  g_autoptr (GString) text = NULL;

  g_file_get_contents (path_of (name), &contents, NULL, NULL);
  text = g_string_new (contents);
  g_assert_cmpint (g_string_replace (text, old, new, 1), ==, 1);
  write_file (name, text->str);
}

static MwDiskNews
news_of (Desk *desk)
{
  const char *cause;

  return mw_monitor_get_news (mw_session_get_monitor (mw_workspace_get_session (desk->workspace)),
                              &cause);
}

static void
a_session_notifies_each_change_once (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_level (library, "a.maze");
  MwSession *session = mw_workspace_get_session (desk->workspace);
  g_autofree char *title = NULL;
  int n_titles = 0;
  int n_modified = 0;
  int n_modes = 0;

  g_signal_connect_swapped (session, "notify::title", G_CALLBACK (count_cb), &n_titles);
  g_signal_connect_swapped (session, "notify::modified", G_CALLBACK (count_cb), &n_modified);
  g_signal_connect_swapped (session, "notify::mode", G_CALLBACK (count_cb), &n_modes);
  desk_paint (desk, 1, MW_TREAT);
  desk_paint (desk, 2, MW_TREAT);
  g_object_get (session, "title", &title, NULL);
  g_assert_cmpstr (title, ==, "• a.maze");
  mw_session_edit (session);
  mw_session_watch (session);
  mw_session_play (session, FALSE);
  g_assert_null (mw_session_get_playback (session));
  g_assert_cmpint (n_titles, ==, 1);
  g_assert_cmpint (n_modified, ==, 1);
  g_assert_cmpint (n_modes, ==, 2);
}

static void
a_save_during_a_save_lands_last (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_level (library, "a.maze");

  desk_paint (desk, 1, MW_WALL);
  desk_save (desk);
  desk_paint (desk, 2, MW_WALL);
  desk_save (desk);
  desk_settle (desk);
  g_assert_true (file_has ("a.maze", "S##.E"));
  g_assert_false (mw_document_is_modified (desk_document (desk)));
}

static void
a_failed_save_keeps_the_workspace_open (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_level (library, "gone/a.maze");

  desk_paint (desk, 1, MW_WALL);
  g_remove (path_of ("gone/a.maze"));
  g_rmdir (path_of ("gone"));
  mw_closing_start (desk->workspace);
  desk_answer (desk, "Save Changes?", MW_ANSWER_ACCEPT);
  desk_answer (desk, "No such file", MW_ANSWER_CANCEL);
  g_assert_false (desk->is_closed);
  save_as (desk, "b.maze");
  desk_settle (desk);
  g_assert_false (desk->is_closed);
}

static void
a_name_gets_its_extension_except_in_a_sandbox (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_level (library, "a.maze");

  write_level ("b.maze", "SE");
  save_as (desk, "b");
  desk_answer (desk, "“b.maze” already exists", MW_ANSWER_ACCEPT);
  desk_expect (desk, "b.maze");
  g_setenv ("FLATPAK_ID", "test", TRUE);
  save_as (desk, "c");
  desk_expect (desk, "c");
  g_unsetenv ("FLATPAK_ID");
  g_assert_true (file_has ("c", "mazewright 1"));
}

static void
a_level_is_not_saved_over_another_that_is_open (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_level (library, "a.maze");
  g_autoptr (Desk) other = open_level (library, "b.maze");

  desk_paint (desk, 1, MW_WALL);
  save_as (desk, "b.maze");
  desk_answer (desk, "another level that is open", MW_ANSWER_CANCEL);
  g_assert_true (file_has ("b.maze", "S...E"));
}

static void
a_reloaded_map_is_not_saved_over_its_new_layer (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_level (library, "a.maze");

  save_as (desk, "a.tmx");
  desk_expect (desk, "a.tmx");
  edit_file ("a.tmx", "0,0,0,0,0", "0,0,0,1,0");
  edit_file ("a.tmx", "</map>", "<imagelayer name=\"Sky\"/></map>");
  wait_until (mw_grid_count (mw_document_get_level (desk_document (desk))->walls) == 1);
  desk_paint (desk, 1, MW_WALL);
  desk_save (desk);
  desk_answer (desk, "the layer “Sky”", MW_ANSWER_CANCEL);
  g_assert_true (file_has ("a.tmx", "Sky"));
  desk_save (desk);
  desk_answer (desk, "the layer “Sky”", MW_ANSWER_FORCE);
  desk_settle (desk);
  g_assert_true (file_has ("a.tmx", "0,1,0,1,0"));
}

static void
exporting_on_save_is_silent_until_someone_changes_the_export (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_level (library, "a.maze");

  export_as (desk, "a.txt");
  desk_settle (desk);
  desk_paint (desk, 1, MW_TREAT);
  desk_save (desk);
  desk_settle (desk);
  edit_file ("a.txt", "S*..E", "S*.#E");
  desk_paint (desk, 2, MW_TREAT);
  mw_closing_start (desk->workspace);
  desk_answer (desk, "Save Changes?", MW_ANSWER_ACCEPT);
  desk_answer (desk, "changes that another program has made", MW_ANSWER_CANCEL);
  g_assert_false (desk->is_closed);
  g_assert_true (file_has ("a.txt", "S*.#E") && file_has ("a.maze", "S**.E"));
}

static void
an_export_that_was_refused_is_not_remembered (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_level (library, "a.maze");

  write_file ("game.json", "{\"enemies\": 3}");
  export_as (desk, "game.json");
  desk_answer (desk, "the key “enemies”", MW_ANSWER_CANCEL);
  g_assert_null (mw_session_get_export (mw_workspace_get_session (desk->workspace)));
  g_assert_true (file_has ("game.json", "enemies"));
}

static void
a_copy_does_not_take_over_the_export_of_its_original (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_level (library, "a.maze");

  export_as (desk, "a.txt");
  desk_settle (desk);
  desk_paint (desk, 1, MW_WALL);
  save_as (desk, "b.maze");
  desk_settle (desk);
  g_assert_true (file_has ("a.txt", "S...E"));
}

static void
a_file_that_was_briefly_unreadable_or_away_leaves_no_trace (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_level (library, "a.maze");

  write_level ("a.maze", "<<<<<<<");
  wait_until (news_of (desk) == MW_DISK_UNREADABLE);
  g_assert_true (mw_document_is_modified (desk_document (desk)));
  write_level ("a.maze", "S.#.E");
  wait_until (news_of (desk) != MW_DISK_UNREADABLE);
  assert_rows (mw_document_get_level (desk_document (desk)), "S.#.E");
  g_rename (path_of ("a.maze"), path_of ("away"));
  wait_until (news_of (desk) == MW_DISK_DELETED);
  g_rename (path_of ("away"), path_of ("a.maze"));
  wait_until (news_of (desk) == MW_DISK_AGREES);
  g_assert_false (mw_document_is_modified (desk_document (desk)));
}

static void
a_variant_keeps_a_name_that_changed_since_it_was_made (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_level (library, "a.maze");
  g_autoptr (MwLevel) original = mw_level_copy (mw_document_get_level (desk_document (desk)));
  g_autoptr (MwLevel) variant = level_from_rows ("S.*.E");

  mw_edit_change_properties (desk_document (desk), &(MwKeyChange){ "name", "New" }, 1);
  mw_reviser_replace (mw_session_get_reviser (mw_workspace_get_session (desk->workspace)), original,
                      variant, FALSE);
  assert_rows (mw_document_get_level (desk_document (desk)), "S.*.E");
  g_assert_cmpstr (mw_level_get_property (mw_document_get_level (desk_document (desk)), "name"), ==,
                   "New");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (a_session_notifies_each_change_once);
  ADD_TEST (a_save_during_a_save_lands_last);
  ADD_TEST (a_failed_save_keeps_the_workspace_open);
  ADD_TEST (a_name_gets_its_extension_except_in_a_sandbox);
  ADD_TEST (a_level_is_not_saved_over_another_that_is_open);
  ADD_TEST (a_reloaded_map_is_not_saved_over_its_new_layer);
  ADD_TEST (exporting_on_save_is_silent_until_someone_changes_the_export);
  ADD_TEST (an_export_that_was_refused_is_not_remembered);
  ADD_TEST (a_copy_does_not_take_over_the_export_of_its_original);
  ADD_TEST (a_file_that_was_briefly_unreadable_or_away_leaves_no_trace);
  ADD_TEST (a_variant_keeps_a_name_that_changed_since_it_was_made);
  return g_test_run ();
}
