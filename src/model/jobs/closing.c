#include "model/jobs/closing.h"

#include <glib/gi18n.h>

#include "model/jobs/saving.h"

#define LISTED_NAMES 8

/* What a step that waits needs afterwards. */
typedef struct {
  MwWorkspace *workspace;
  /* For Save All, the session to go back to. NULL when closing. */
  MwSession *home;
  /* The sessions that a question is about, or NULL. */
  GPtrArray *asked;
} Step;

static Step *
step_new (MwWorkspace *workspace, MwSession *home, GPtrArray *asked)
{
  Step step = { g_object_ref (workspace), home != NULL ? g_object_ref (home) : NULL,
                asked != NULL ? g_ptr_array_ref (asked) : NULL };

  return g_memdup2 (&step, sizeof step);
}

static void
step_free (Step *self)
{
  g_clear_pointer (&self->asked, g_ptr_array_unref);
  g_clear_object (&self->home);
  g_object_unref (self->workspace);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Step, step_free)

static gboolean
is_unsaved (MwSession *session)
{
  mw_document_commit_edit (mw_session_get_document (session));
  return mw_document_is_modified (mw_session_get_document (session));
}

/* The shown one first. */
static GPtrArray *
list_unsaved (MwWorkspace *workspace)
{
  g_autoptr (GPtrArray) held = mw_library_list (mw_workspace_get_library (workspace), workspace);
  GPtrArray *unsaved = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < held->len; i++)
    if (is_unsaved (held->pdata[i]))
      g_ptr_array_insert (unsaved, held->pdata[i] == mw_workspace_get_session (workspace) ? 0 : -1,
                          g_object_ref (held->pdata[i]));
  return unsaved;
}

static void save_next (MwWorkspace *workspace, MwSession *home);

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Step) step = data;

  if (mw_jobs_wait_finish (result))
    save_next (step->workspace, step->home);
}

static void
save_next (MwWorkspace *workspace, MwSession *home)
{
  g_autoptr (GPtrArray) unsaved = list_unsaved (workspace);

  if (unsaved->len > 0 && mw_workspace_show (workspace, unsaved->pdata[0])) {
    mw_saving_start (workspace, MW_SAVE);
    mw_jobs_wait_async (mw_workspace_get_jobs (workspace), saved_cb,
                        step_new (workspace, home, NULL));
  } else if (home == NULL) {
    mw_closing_start (workspace);
  } else if (mw_library_get_holder (mw_workspace_get_library (workspace), home) == workspace) {
    mw_workspace_show (workspace, home);
  }
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Step) step = data;
  MwWorkspace *workspace = step->workspace;
  MwLibrary *library = mw_workspace_get_library (workspace);
  MwAnswer answer = mw_prompter_ask_finish (result);

  /* Between the dialog's closing and its answer, anything may have happened. */
  if (step->asked->pdata[0] != mw_workspace_get_session (workspace))
    return;
  if (answer == MW_ANSWER_ACCEPT) {
    save_next (workspace, NULL);
  } else if (answer == MW_ANSWER_FORCE && !mw_workspace_is_occupied (workspace)) {
    for (guint i = 0; i < step->asked->len; i++)
      if (mw_library_get_holder (library, step->asked->pdata[i]) == workspace)
        mw_library_close (library, step->asked->pdata[i]);
    mw_closing_start (workspace);
  }
}

static char *
describe (const GPtrArray *sessions)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < MIN (sessions->len, LISTED_NAMES + 1); i++) {
    g_autofree char *name = mw_document_dup_title (mw_session_get_document (sessions->pdata[i]));

    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", i < LISTED_NAMES ? name : "…");
  }
  if (sessions->len == 1)
    return g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."),
                            names->str);
  return g_strdup_printf (
      ngettext ("%u level has changes that will be lost unless they are saved: %s",
                "%u levels have changes that will be lost unless they are saved: %s",
                sessions->len),
      sessions->len, names->str);
}

static void
ask (MwWorkspace *workspace, GPtrArray *sessions)
{
  g_autofree char *body = describe (sessions);
  gboolean has_several = sessions->len > 1;
  MwQuestion question = {
    _ ("Save Changes?"),
    body,
    { { MW_ANSWER_FORCE, has_several ? _ ("_Discard All") : _ ("_Discard"), MW_BUTTON_DESTRUCTIVE },
      { MW_ANSWER_ACCEPT, has_several ? _ ("_Save All") : _ ("_Save"), MW_BUTTON_SUGGESTED } }
  };

  mw_session_edit (sessions->pdata[0]);
  mw_prompter_ask_async (mw_workspace_get_prompter (workspace), &question, answered_cb,
                         step_new (workspace, NULL, sessions));
}

static void
idle_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwWorkspace) workspace = data;

  /* It has no session if an earlier request has closed it. */
  if (mw_jobs_wait_finish (result) && mw_workspace_get_session (workspace) != NULL)
    mw_closing_start (workspace);
}

void
mw_closing_start (MwWorkspace *workspace)
{
  MwJobs *jobs = mw_workspace_get_jobs (workspace);
  MwPrompter *prompter = mw_workspace_get_prompter (workspace);
  g_autoptr (GPtrArray) unsaved = list_unsaved (workspace);

  /* An open question comes first, and is never answered for the designer. */
  if ((mw_jobs_are_busy (jobs) || unsaved->len > 0) && mw_prompter_is_asking (prompter))
    mw_prompter_do (prompter, present);
  else if (!mw_jobs_check_idle (jobs))
    mw_jobs_wait_async (jobs, idle_cb, g_object_ref (workspace));
  else if (unsaved->len == 0)
    mw_workspace_close (workspace);
  else if (mw_workspace_show (workspace, unsaved->pdata[0]))
    ask (workspace, unsaved);
}

void
mw_saving_all_start (MwWorkspace *workspace)
{
  if (mw_jobs_check_idle (mw_workspace_get_jobs (workspace)) &&
      !mw_workspace_is_occupied (workspace))
    save_next (workspace, mw_workspace_get_session (workspace));
}
