#include "model/document/operations.h"
#include "model/editing/commands.h"
#include "support.h"

#define ROWS 500
#define COLS 600

static MwDocument *
new_large_document (void)
{
  g_autoptr (MwLevel) level = random_level (ROWS, COLS, 20, &(MwRandom){ 1 });

  return mw_document_new (level, NULL);
}

static void
transforms_of_a_large_level_wait_their_turn_and_keep_an_edit_between (void)
{
  g_autoptr (MwDocument) document = new_large_document ();
  g_autoptr (MwSelection) selection = mw_selection_new (document);
  g_autoptr (MwLevel) turned = NULL;
  g_autoptr (MwLevel) expected = NULL;

  mw_selection_transform (selection, MW_TURN_RIGHT);
  mw_selection_transform (selection, MW_FLIP_LEFT_RIGHT);
  g_assert_cmpint (mw_document_get_level (document)->rows, ==, ROWS);
  mw_level_set (mw_document_begin_edit (document), MW_CELL (3, 4), MW_TREAT);
  mw_document_commit_edit (document);
  turned = mw_level_transform (mw_document_get_level (document), MW_TURN_RIGHT);
  expected = mw_level_transform (turned, MW_FLIP_LEFT_RIGHT);
  wait_until (!mw_operations_are_pending (document));
  g_assert_true (mw_level_equal (mw_document_get_level (document), expected));
  mw_document_undo (document);
  g_assert_true (mw_level_equal (mw_document_get_level (document), turned));
}

static void
a_large_fill_runs_aside_and_can_be_cancelled (void)
{
  g_autoptr (MwLevel) level = mw_level_new (ROWS, COLS);
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);
  g_autoptr (MwEditor) editor = mw_editor_new (document);

  mw_editor_set_tool (editor, mw_tool_named ("fill"));
  mw_editor_press (editor, MW_CELL (1, 1), 0);
  g_assert_true (mw_operations_cancel (document));
  mw_editor_press (editor, MW_CELL (2, 2), 0);
  mw_editor_release (editor);
  g_assert_cmpint (mw_grid_count (mw_document_get_level (document)->walls), ==, 0);
  wait_until (!mw_operations_are_pending (document));
  g_assert_cmpint (mw_grid_count (mw_document_get_level (document)->walls), ==, ROWS * COLS);
  mw_document_undo (document);
  g_assert_false (mw_document_can_undo (document));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (transforms_of_a_large_level_wait_their_turn_and_keep_an_edit_between);
  ADD_TEST (a_large_fill_runs_aside_and_can_be_cancelled);
  return g_test_run ();
}
