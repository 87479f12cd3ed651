#include "model/editing/editor.h"
#include "support.h"

static MwEditor *
editor_of (const char *rows)
{
  g_autoptr (MwLevel) level = level_from_rows (rows);
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);

  return mw_editor_new (document);
}

static const MwLevel *
level_of (MwEditor *editor)
{
  return mw_document_get_level (mw_editor_get_document (editor));
}

static void
drag (MwEditor *editor, const char *tool, MwCell from, MwCell to)
{
  mw_editor_set_tool (editor, mw_tool_named (tool));
  mw_editor_press (editor, from, MW_PRESS_GRABBING);
  mw_editor_drag (editor, &to, 1);
  mw_editor_release (editor);
}

static void
the_brush_passes_over_markers_and_replaces_treats (void)
{
  g_autoptr (MwEditor) editor = editor_of (".S*E.");

  drag (editor, "wall", MW_CELL (0, -3), MW_CELL (0, 9));
  assert_rows (level_of (editor), "#S#E#");
  mw_document_undo (mw_editor_get_document (editor));
  assert_rows (level_of (editor), ".S*E.");
  g_assert_false (mw_document_can_undo (mw_editor_get_document (editor)));
}

static void
a_dragged_marker_leaves_no_trail (void)
{
  g_autoptr (MwEditor) editor = editor_of ("S#*.E");

  mw_editor_press (editor, MW_CELL (0, 0), MW_PRESS_GRABBING);
  for (int col = 1; col < 4; col++)
    mw_editor_drag (editor, &MW_CELL (0, col), 1);
  assert_rows (level_of (editor), ".#*SE");
  mw_editor_drag (editor, &MW_CELL (0, 4), 1);
  mw_editor_release (editor);
  assert_rows (level_of (editor), "S#*.E");
  g_assert_false (mw_document_is_modified (mw_editor_get_document (editor)));
}

static void
listeners_see_each_update_but_one_commit (void)
{
  MwEditor *editor = editor_of ("....");
  MwDocument *document = mw_editor_get_document (editor);
  int n_changed = 0;
  int n_settled = 0;

  g_signal_connect_swapped (document, "changed", G_CALLBACK (count_cb), &n_changed);
  g_signal_connect_swapped (document, "settled", G_CALLBACK (count_cb), &n_settled);
  drag (editor, "wall", MW_CELL (0, 0), MW_CELL (0, 3));
  g_assert_cmpint (n_changed, ==, 2);
  g_assert_cmpint (n_settled, ==, 1);
  g_object_ref (document);
  g_assert_finalize_object (editor);
  g_assert_finalize_object (document);
}

static void
undo_in_the_middle_of_a_stroke_ends_it (void)
{
  g_autoptr (MwEditor) editor = editor_of ("....");

  mw_editor_press (editor, MW_CELL (0, 0), MW_PRESS_GRABBING);
  mw_document_undo (mw_editor_get_document (editor));
  mw_editor_drag (editor, &MW_CELL (0, 3), 1);
  mw_editor_release (editor);
  assert_rows (level_of (editor), "....");
}

static void
modified_follows_the_position_in_the_history (void)
{
  g_autoptr (MwEditor) editor = editor_of ("....");
  MwDocument *document = mw_editor_get_document (editor);

  drag (editor, "wall", MW_CELL (0, 0), MW_CELL (0, 0));
  g_assert_true (mw_document_is_modified (document));
  mw_document_undo (document);
  g_assert_false (mw_document_is_modified (document));
  drag (editor, "eraser", MW_CELL (0, 0), MW_CELL (0, 3));
  g_assert_false (mw_document_is_modified (document));
  g_assert_true (mw_document_can_redo (document));
}

static void
random_edits_undos_and_redos_match_snapshots (void)
{
  MwRandom random = { 6 };
  g_autoptr (MwLevel) first = random_level (70, 130, 40, &random);
  g_autoptr (MwDocument) document = mw_document_new (first, NULL);
  g_autoptr (MwEditor) editor = mw_editor_new (document);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_level_free);
  const MwLevel *level = mw_document_get_level (document);
  guint at = 0;

  g_ptr_array_add (states, mw_level_copy (first));
  for (int i = 0; i < 3000; i++) {
    int choice = mw_random_below (&random, 8);

    if (choice < 2) {
      mw_document_undo (document);
      at -= at > 0;
    } else if (choice < 4) {
      mw_document_redo (document);
      at += at + 1 < states->len;
    } else {
      drag (editor, mw_tools[mw_random_below (&random, 4)].name, random_cell (level, &random),
            random_cell (level, &random));
      if (mw_level_equal (level, states->pdata[at]))
        continue;
      g_ptr_array_set_size (states, (int) ++at);
      g_ptr_array_add (states, mw_level_copy (level));
    }
    g_assert_true (mw_level_equal (level, states->pdata[at]));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (the_brush_passes_over_markers_and_replaces_treats);
  ADD_TEST (a_dragged_marker_leaves_no_trail);
  ADD_TEST (listeners_see_each_update_but_one_commit);
  ADD_TEST (undo_in_the_middle_of_a_stroke_ends_it);
  ADD_TEST (modified_follows_the_position_in_the_history);
  ADD_TEST (random_edits_undos_and_redos_match_snapshots);
  return g_test_run ();
}
