#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/stat.h>

#include "campaign/level-files.h"
#include "core/user-state.h"
#include "formats/reader.h"
#include "model/document/background-write.h"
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

static int
count_open_files (void)
{
  g_autoptr (GDir) folder = g_dir_open ("/dev/fd", 0, NULL);
  int count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;
  return count;
}

static void
undoing_back_to_the_saved_state_removes_the_draft (void)
{
  g_autoptr (MwLevel) level = level_from_rows ("S.E");
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);
  g_autoptr (MwDraft) draft = mw_draft_new (document);
  int n_open = count_open_files ();

  mw_level_set (level, MW_CELL (0, 1), MW_WALL);
  mw_document_apply (document, level);
  wait_until (count_drafts () == 1);
  mw_document_undo (document);
  g_assert_cmpint (count_drafts (), ==, 0);
  /* One that stayed open would keep its room on the disk. */
  wait_until (count_open_files () <= n_open);
}

static void
a_draft_is_discarded_without_waiting_for_a_stuck_write (void)
{
  g_autofree char *folder = mw_user_state_dup_path ("drafts");
  g_autofree char *path = mw_user_state_dup_path ("drafts/stuck.maze");
  g_autoptr (MwLevel) large = mw_level_new (1000, 1000);
  g_autoptr (GPtrArray) drafts = NULL;
  char buffer[4096];
  int pipe_end;

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (path, "mazewright 1\nsize: 1x2\n\nSE\n", -1, NULL);
  drafts = mw_draft_recover_all (NULL);
  /* A pipe that nobody empties stands for a disk that does not answer. */
  g_remove (path);
  mkfifo (path, 0600);
  pipe_end = open (path, O_RDONLY | O_NONBLOCK);
  mw_document_apply (mw_draft_get_document (drafts->pdata[0]), large);
  wait_until (read (pipe_end, buffer, 1) == 1);
  mw_draft_discard (drafts->pdata[0]);
  g_assert_cmpint (count_drafts (), ==, 0);
  while (read (pipe_end, buffer, sizeof buffer) != 0)
    continue;
  close (pipe_end);
  mw_background_write_wait_for_all ();
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

static void
flushing_writes_even_what_changed_during_a_write (void)
{
  g_autoptr (MwLevel) level = level_from_rows ("S..E");
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);
  MwDraft *draft = mw_draft_new (document);
  g_autoptr (GPtrArray) found = NULL;

  for (int col = 1; col < 3; col++) {
    mw_level_set (level, MW_CELL (0, col), MW_WALL);
    mw_document_apply (document, level);
    mw_draft_flush (draft);
  }
  mw_background_write_wait_for_all ();
  wait_until (g_atomic_int_get (&G_OBJECT (draft)->ref_count) == 1);
  g_assert_finalize_object (draft);
  found = mw_draft_recover_all (NULL);
  assert_rows (mw_document_get_level (mw_draft_get_document (found->pdata[0])), "S##E");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (a_draft_holds_everything_and_is_recovered_only_once_its_editor_is_gone);
  ADD_TEST (undoing_back_to_the_saved_state_removes_the_draft);
  ADD_TEST (a_draft_is_discarded_without_waiting_for_a_stuck_write);
  ADD_TEST (flushing_writes_even_what_changed_during_a_write);
  return g_test_run ();
}
