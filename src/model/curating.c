#include "model/curating.h"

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
  return mw_workspace_check_idle (mw_browser_get_workspace (browser)) &&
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

static void
trash_answered_cb (gpointer question, const char *answer)
{
  MwBrowser *browser = g_object_get_data (question, "browser");

  if (g_str_equal (answer, "trash") && may_touch_files (browser))
    trash (browser, g_object_get_data (question, "levels"));
}

void
mw_curate_move (MwBrowser *browser, const GPtrArray *levels, MwListedLevel *target,
                gboolean is_after)
{
  g_autoptr (GError) error = NULL;

  if (get_folder (browser) != NULL)
    mw_folder_move (get_folder (browser), levels, target, is_after, &error);
  report (browser, error);
}

void
mw_curate_sort (MwBrowser *browser)
{
  g_autoptr (GError) error = NULL;

  if (get_folder (browser) != NULL)
    mw_folder_sort_by_difficulty (get_folder (browser), &error);
  report (browser, error);
}

void
mw_curate_add (MwBrowser *browser, const MwLevel *contents)
{
  MwFolder *folder = get_folder (browser);
  g_autoptr (GError) error = NULL;

  if (folder != NULL)
    mw_browser_show (browser,
                     mw_folder_get_position (folder, mw_folder_add (folder, contents, &error)));
  report (browser, error);
}

void
mw_curate_duplicate_shown (MwBrowser *browser)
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
mw_curate_rename (MwBrowser *browser, MwListedLevel *level, const char *name)
{
  g_autoptr (GError) error = NULL;

  if (may_touch_files (browser))
    mw_folder_rename (get_folder (browser), level, name, &error);
  report (browser, error);
}

void
mw_curate_trash (MwBrowser *browser, GPtrArray *levels)
{
  const MwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "trash", _ ("Move to _Trash"), MW_ANSWER_DESTRUCTIVE },
                               { 0 } };
  g_autoptr (GObject) question = g_object_new (G_TYPE_OBJECT, NULL);
  gboolean has_edits = FALSE;

  if (levels->len == 0 || !may_touch_files (browser))
    return;
  for (guint i = 0; i < levels->len; i++)
    has_edits |= mw_listed_level_is_edited (levels->pdata[i]);
  g_object_set_data_full (question, "browser", g_object_ref (browser), g_object_unref);
  g_object_set_data_full (question, "levels", g_ptr_array_ref (levels),
                          (GDestroyNotify) g_ptr_array_unref);
  if (has_edits)
    mw_prompter_do (get_prompter (browser), ask, _ ("Discard Unsaved Changes?"),
                    _ ("The trash keeps levels as they were last saved."), answers,
                    trash_answered_cb, question);
  else
    trash (browser, levels);
}
