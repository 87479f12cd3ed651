#include <unistd.h>

#include "desk.h"
#include "model/editing/commands.h"

static Desk *
open_and_paint (MwLibrary *library)
{
  Desk *desk;

  write_file ("a.py", "# kept\nlevel = [\n  \"S..E\",\n  \"#..#\",\n]\n");
  desk = desk_open (library, "a.py");
  desk_paint (desk, 1, MW_WALL);
  return desk;
}

static void
save_asks_once_and_then_writes_into_the_file (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_and_paint (library);

  desk_save (desk);
  desk_answer (desk, "1 cell will change", MW_ANSWER_CANCEL);
  g_assert_true (file_has ("a.py", "S..E") && mw_document_is_modified (desk_document (desk)));
  desk_save (desk);
  desk_answer (desk, "Write into", MW_ANSWER_ACCEPT);
  desk_settle (desk);
  g_assert_true (file_has ("a.py", "# kept\nlevel = [\n  \"S#.E\",\n"));
  g_assert_false (mw_document_is_modified (desk_document (desk)));
  desk_paint (desk, 2, MW_WALL);
  desk_save (desk);
  desk_settle (desk);
  g_assert_true (file_has ("a.py", "S##E"));
}

static void
a_file_that_changed_on_disk_is_asked_about_again (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_and_paint (library);

  desk_save (desk);
  wait_until (desk->question != NULL);
  write_file ("a.py", "# newer\nlevel = [\n  \"S..E\",\n  \"#..#\",\n]\n");
  desk_answer (desk, "without asking", MW_ANSWER_ACCEPT);
  desk_answer (desk, "Another program", MW_ANSWER_ACCEPT);
  desk_settle (desk);
  g_assert_true (file_has ("a.py", "# newer") && file_has ("a.py", "S#.E"));
}

static void
an_edit_that_does_not_fit_leads_to_save_as (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_and_paint (library);

  mw_level_add_pin (mw_document_begin_edit (desk_document (desk)), MW_CELL (1, 1), "fruit");
  desk_save (desk);
  desk_answer (desk, "no code for the pin “fruit” at 1,1", MW_ANSWER_OTHER_WAY);
  desk_choose (desk, "Save Level", path_of ("a.maze"));
  desk_settle (desk);
  g_assert_true (file_has ("a.py", "S..E") && file_has ("a.maze", "fruit"));
}

static void
choosing_save_as_is_remembered_until_writing_is_asked_for (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_and_paint (library);

  desk_save (desk);
  desk_answer (desk, "Write into", MW_ANSWER_OTHER_WAY);
  desk_choose (desk, "Save Level", NULL);
  desk_save (desk);
  desk_choose (desk, "Save Level", NULL);
  mw_saving_start (desk->workspace, MW_SAVE_BACK);
  desk_answer (desk, "Write into", MW_ANSWER_ACCEPT);
  desk_settle (desk);
  g_assert_true (file_has ("a.py", "S#.E"));
}

/* By distance alone, the two would change places. */
static void
a_pin_that_is_dragged_past_its_twin_takes_its_object_along (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = desk_open_crossed_chests (library, "g.tmx");

  mw_edit_rename_pin (desk_document (desk), MW_CELL (0, 5), "box");
  desk_save (desk);
  desk_answer (desk, "without asking", MW_ANSWER_ACCEPT);
  desk_settle (desk);
  g_assert_true (file_has ("g.tmx", "name='box' y='0' x='40'><properties><property name='key'"));
  g_assert_true (file_has ("g.tmx", "x='0' y='0'><properties><property name='bomb'"));
}

static void
deleting_an_object_with_properties_is_always_asked_about (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = NULL;

  write_chests ("g.tmx");
  desk = desk_open (library, "g.tmx");
  desk_paint (desk, 2, MW_WALL);
  desk_save (desk);
  desk_answer (desk, "without asking", MW_ANSWER_ACCEPT);
  desk_settle (desk);
  mw_level_remove_pins (mw_document_begin_edit (desk_document (desk)), (MwRect){ 0, 4, 1, 1 });
  mw_document_commit_edit (desk_document (desk));
  desk_save (desk);
  wait_until (desk->question != NULL);
  g_assert_null (strstr (desk->question, "Another program"));
  desk_answer (desk, "will be deleted: the object “chest” at 0,4", MW_ANSWER_CANCEL);
  desk_settle (desk);
  g_assert_true (file_has ("g.tmx", "bomb"));
  desk_save (desk);
  desk_answer (desk, "will be deleted", MW_ANSWER_ACCEPT);
  desk_settle (desk);
  g_assert_true (file_has ("g.tmx", "key") && !file_has ("g.tmx", "bomb"));
}

static void
a_hard_link_that_is_left_behind_is_told_of (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = NULL;

  write_file ("a.txt", "S..E\n#..#\n");
  g_assert_no_errno (link (path_of ("a.txt"), path_of ("b.txt")));
  desk = desk_open (library, "a.txt");
  desk_paint (desk, 1, MW_WALL);
  desk_save (desk);
  desk_answer (desk, "Write into", MW_ANSWER_ACCEPT);
  desk_settle (desk);
  g_assert_true (file_has ("a.txt", "S#.E") && file_has ("b.txt", "S..E"));
  g_assert_nonnull (strstr (desk->toasts->str, "hard link"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (save_asks_once_and_then_writes_into_the_file);
  ADD_TEST (a_file_that_changed_on_disk_is_asked_about_again);
  ADD_TEST (an_edit_that_does_not_fit_leads_to_save_as);
  ADD_TEST (choosing_save_as_is_remembered_until_writing_is_asked_for);
  ADD_TEST (a_pin_that_is_dragged_past_its_twin_takes_its_object_along);
  ADD_TEST (deleting_an_object_with_properties_is_always_asked_about);
  ADD_TEST (a_hard_link_that_is_left_behind_is_told_of);
  return g_test_run ();
}
