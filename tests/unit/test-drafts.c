#include <glib/gstdio.h>

#include "core/level-files.h"
#include "core/user-state.h"
#include "formats/reader.h"
#include "model/document/draft.h"
#include "support.h"

static guint
count_drafts (void)
{
  g_autofree char *folder = mw_user_state_dup_path ("drafts");
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    mw_level_files_find (folder, paths);
  return paths->len;
}

static void
a_draft_holds_everything_and_is_recovered_only_once_its_editor_is_gone (void)
{
  g_autoptr (MwReading) reading = reading_of (
      "/levels/ü #1.maze", "mazewright 1\nsize: 1x3\nx-own: 7\npin: 0,1 a\n\nS.E\n\n[more]\n");
  g_autoptr (GPtrArray) set_aside = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MwDocument) document = NULL;
  g_autoptr (GPtrArray) while_held = NULL;
  g_autoptr (GPtrArray) found = NULL;
  MwDocument *recovered;
  MwDraft *draft;

  mw_reading_run (reading, NULL);
  document = mw_document_new_from_reading (reading);
  draft = mw_draft_new (document);
  mw_level_set (mw_document_begin_edit (document), MW_CELL (0, 1), MW_TREAT);
  mw_document_update_edit (document);
  wait_until (count_drafts () == 1);
  while_held = mw_draft_recover_all (set_aside);
  g_assert_cmpint (while_held->len, ==, 0);

  wait_until (g_atomic_int_get (&G_OBJECT (draft)->ref_count) == 1);
  g_assert_finalize_object (draft);
  found = mw_draft_recover_all (set_aside);
  g_assert_cmpint (found->len, ==, 1);
  recovered = mw_draft_get_document (found->pdata[0]);
  g_assert_true (
      mw_level_equal (mw_document_get_level (recovered), mw_document_get_level (document)));
  g_assert_cmpstr (mw_document_get_path (recovered), ==, "/levels/ü #1.maze");
  g_assert_true (mw_document_is_modified (recovered));
  mw_draft_discard (found->pdata[0]);
  g_assert_cmpint (count_drafts (), ==, 0);
}

static void
undoing_back_to_the_saved_state_removes_the_draft (void)
{
  g_autoptr (MwLevel) level = level_from_rows ("S.E");
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);
  g_autoptr (MwDraft) draft = mw_draft_new (document);

  mw_level_set (level, MW_CELL (0, 1), MW_WALL);
  mw_document_apply (document, level);
  wait_until (count_drafts () == 1);
  mw_document_undo (document);
  g_assert_cmpint (count_drafts (), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (a_draft_holds_everything_and_is_recovered_only_once_its_editor_is_gone);
  ADD_TEST (undoing_back_to_the_saved_state_removes_the_draft);
  return g_test_run ();
}
