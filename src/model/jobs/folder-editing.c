#include "model/jobs/folder-editing.h"

#include <glib/gi18n.h>

#include "generate/generator.h"

static MwFolder *
get_folder (MwBrowser *browser)
{
  return mw_workspace_get_folder (mw_browser_get_workspace (browser));
}

static MwPrompter *
get_prompter (MwBrowser *browser)
{
  return mw_workspace_get_prompter (mw_browser_get_workspace (browser));
}

static void
report (MwBrowser *browser, const GError *error)
{
  if (error != NULL)
    mw_prompter_tell (get_prompter (browser), _ ("Could Not Change the Folder"), error->message);
}

/* A write that is under way would bring the old file back. */
static gboolean
may_touch_files (MwBrowser *browser)
{
  return mw_jobs_check_idle (mw_workspace_get_jobs (mw_browser_get_workspace (browser))) &&
         get_folder (browser) != NULL;
}

static void
show_blank (MwWorkspace *workspace)
{
  g_autoptr (MwLevel) level =
      mw_generate_empty (mw_generators->default_rows, mw_generators->default_cols, 0);
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);
  g_autoptr (MwSession) session = mw_session_new (document, NULL);

  mw_workspace_show (workspace, session);
}

static void
trash (MwBrowser *browser, const GPtrArray *levels)
{
  MwWorkspace *workspace = mw_browser_get_workspace (browser);
  MwLibrary *library = mw_workspace_get_library (workspace);
  MwFolder *folder = get_folder (browser);
  guint position = mw_folder_get_position (folder, levels->pdata[0]);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  gboolean has_lost_shown = FALSE;
  guint n_trashed = 0;

  for (; n_trashed < levels->len; n_trashed++) {
    MwSession *session =
        mw_library_find (library, mw_listed_level_get_path (levels->pdata[n_trashed]), NULL);

    if (!mw_folder_trash (folder, levels->pdata[n_trashed], &error))
      break;
    has_lost_shown |= session == mw_workspace_get_session (workspace);
    if (session != NULL && mw_library_get_holder (library, session) == workspace)
      mw_library_close (library, session);
  }
  mw_folder_scan (folder);
  /* The neighbour takes a moment to read, and may turn out unreadable. */
  if (has_lost_shown) {
    show_blank (workspace);
    mw_browser_show (browser, position - (mw_folder_get (folder, position) == NULL));
  }
  text = g_strdup_printf (
      ngettext ("Moved %u level to the trash", "Moved %u levels to the trash", n_trashed),
      n_trashed);
  if (n_trashed > 0)
    mw_prompter_do (get_prompter (browser), toast, text);
  report (browser, error);
}

typedef struct {
  MwBrowser *browser;
  GPtrArray *levels;
} Trashing;

static void
trash_answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Trashing *self = data;

  if (mw_prompter_ask_finish (result) == MW_ANSWER_FORCE && may_touch_files (self->browser))
    trash (self->browser, self->levels);
  g_ptr_array_unref (self->levels);
  g_object_unref (self->browser);
}

void
mw_folder_edit_move (MwBrowser *browser, const GPtrArray *levels, MwListedLevel *target,
                     gboolean is_after)
{
  g_autoptr (GError) error = NULL;

  if (get_folder (browser) != NULL)
    mw_folder_move (get_folder (browser), levels, target, is_after, &error);
  report (browser, error);
}

void
mw_folder_edit_sort (MwBrowser *browser)
{
  g_autoptr (GError) error = NULL;

  if (get_folder (browser) != NULL)
    mw_folder_sort_by_difficulty (get_folder (browser), &error);
  report (browser, error);
}

void
mw_folder_edit_add (MwBrowser *browser, const MwLevel *contents)
{
  MwFolder *folder = get_folder (browser);
  g_autoptr (GError) error = NULL;

  if (folder != NULL)
    mw_browser_show (browser,
                     mw_folder_get_position (folder, mw_folder_add (folder, contents, &error)));
  report (browser, error);
}

void
mw_folder_edit_duplicate_shown (MwBrowser *browser)
{
  MwListedLevel *level = mw_workspace_get_listed (mw_browser_get_workspace (browser));
  MwFolder *folder = get_folder (browser);
  g_autoptr (GError) error = NULL;

  if (level != NULL)
    mw_browser_show (browser,
                     mw_folder_get_position (
                         folder, mw_folder_add_copy (folder, level,
                                                     mw_document_get_settled_level (
                                                         mw_listed_level_get_document (level)),
                                                     &error)));
  report (browser, error);
}

void
mw_folder_edit_rename (MwBrowser *browser, MwListedLevel *level, const char *name)
{
  g_autoptr (GError) error = NULL;

  if (may_touch_files (browser))
    mw_folder_rename (get_folder (browser), level, name, &error);
  report (browser, error);
}

void
mw_folder_edit_trash (MwBrowser *browser, GPtrArray *levels)
{
  MwQuestion question = { _ ("Discard Unsaved Changes?"),
                          _ ("The trash keeps levels as they were last saved."),
                          { { MW_ANSWER_FORCE, _ ("Move to _Trash"), MW_BUTTON_DESTRUCTIVE } } };
  gboolean has_edits = FALSE;

  if (levels->len == 0 || !may_touch_files (browser))
    return;
  for (guint i = 0; i < levels->len; i++)
    has_edits |= mw_listed_level_is_edited (levels->pdata[i]);
  if (has_edits)
    mw_prompter_ask_async (
        get_prompter (browser), &question, trash_answered_cb,
        g_memdup2 (&(Trashing){ g_object_ref (browser), g_ptr_array_ref (levels) },
                   sizeof (Trashing)));
  else
    trash (browser, levels);
}
