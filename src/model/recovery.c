#include "model/recovery.h"

#include "campaign/level-files.h"
#include "campaign/level-order.h"
#include "model/jobs/write-back.h"

static void
window_free (gpointer data)
{
  MwRecoveredWindow *window = data;

  g_clear_object (&window->folder);
  g_ptr_array_unref (window->sessions);
  g_free (window);
}

static void
add_window (GPtrArray *windows, MwFolder *folder)
{
  MwRecoveredWindow window = { folder != NULL ? g_object_ref (folder) : NULL,
                               g_ptr_array_new_with_free_func (g_object_unref) };

  g_ptr_array_add (windows, g_memdup2 (&window, sizeof window));
}

static void
add_to_last_window (GPtrArray *windows, MwDraft *draft)
{
  const MwRecoveredWindow *window = windows->pdata[windows->len - 1];

  if (mw_draft_get_source (draft)->is_guessed)
    mw_write_back_forget_answer (mw_draft_get_document (draft));
  g_ptr_array_add (window->sessions, mw_session_new_recovered (draft));
}

static char *
dup_parent (MwDraft *draft)
{
  const char *path = mw_document_get_path (mw_draft_get_document (draft));

  return path != NULL ? g_path_get_dirname (path) : NULL;
}

/* Any other folder may be a home or a desktop, and too large to list unasked. */
static gboolean
looks_like_campaign (const char *folder)
{
  g_autoptr (GPtrArray) numbered = mw_level_files_list_numbered (folder);
  g_autofree char *project = g_build_filename (folder, MW_PROJECT_FILE, NULL);

  return numbered->len > 0 || mw_level_order_exists (folder) ||
         g_file_test (project, G_FILE_TEST_EXISTS);
}

/* Old drafts do not name their folder, so several from one campaign are taken to have shared it. */
static char *
find_folder (MwDraft *draft, const GPtrArray *drafts)
{
  g_autofree char *parent = dup_parent (draft);

  if (!mw_draft_get_source (draft)->is_old)
    return g_strdup (mw_draft_get_source (draft)->folder);
  for (guint i = 0; parent != NULL && i < drafts->len; i++) {
    g_autofree char *other = dup_parent (drafts->pdata[i]);

    if (drafts->pdata[i] != draft && g_strcmp0 (other, parent) == 0)
      return looks_like_campaign (parent) ? g_steal_pointer (&parent) : NULL;
  }
  return NULL;
}

/* Takes those @drafts out of the list that the folder still has a row for. */
static void
add_folder (GPtrArray *windows, const char *path, GPtrArray *drafts)
{
  g_autoptr (MwFolder) folder = mw_folder_new (path);
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  guint n_before = windows->len;
  MwListedLevel *level;
  guint index;

  for (guint i = 0; i < drafts->len; i++)
    g_ptr_array_add (documents, mw_draft_get_document (drafts->pdata[i]));
  mw_folder_link_documents (folder, documents);
  for (guint i = 0; (level = mw_folder_get (folder, i)) != NULL; i++) {
    if (!g_ptr_array_find (documents, mw_listed_level_get_document (level), &index))
      continue;
    if (windows->len == n_before)
      add_window (windows, folder);
    g_ptr_array_remove_index (documents, index);
    add_to_last_window (windows, g_ptr_array_remove_index (drafts, index));
  }
}

GPtrArray *
mw_recovery_sort (const GPtrArray *drafts)
{
  GPtrArray *windows = g_ptr_array_new_with_free_func (window_free);
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) done = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < drafts->len; i++)
    g_ptr_array_add (folders, find_folder (drafts->pdata[i], drafts));
  for (guint i = 0; i < drafts->len; i++) {
    char *folder = folders->pdata[i];
    g_autoptr (GPtrArray) group = g_ptr_array_new ();

    if (folder == NULL) {
      g_ptr_array_add (group, drafts->pdata[i]);
    } else if (g_hash_table_add (done, folder)) {
      for (guint j = i; j < drafts->len; j++)
        if (g_strcmp0 (folders->pdata[j], folder) == 0)
          g_ptr_array_add (group, drafts->pdata[j]);
      add_folder (windows, folder, group);
    }
    for (guint j = 0; j < group->len; j++) {
      add_window (windows, NULL);
      add_to_last_window (windows, group->pdata[j]);
    }
  }
  return windows;
}

void
mw_recovery_fill (const MwRecoveredWindow *window, MwWorkspace *workspace)
{
  for (guint i = 1; i < window->sessions->len; i++) {
    mw_session_set_shown (window->sessions->pdata[i], FALSE);
    mw_library_hold (mw_workspace_get_library (workspace), window->sessions->pdata[i], workspace);
  }
  if (window->folder != NULL)
    mw_workspace_set_folder (workspace, window->folder);
}
