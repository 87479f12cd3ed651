#include "model/jobs/exporting.h"

#include <glib/gi18n.h>

#include "core/files.h"

typedef struct {
  MwJob *job;
  MwWorkspace *workspace;
  MwSession *session;
  MwExport *export;
  /* Whether its path has just been chosen. */
  gboolean is_new;
} Exporting;

static void choose_target (Exporting *self);
static void start_writing (Exporting *self, gboolean force);

static void
finish (Exporting *self, gboolean is_exported)
{
  mw_job_end (self->job, is_exported);
  mw_export_free (self->export);
  g_object_unref (self->session);
  g_object_unref (self->workspace);
  g_free (self);
}

static void
fail (Exporting *self, const char *cause)
{
  mw_prompter_tell (self->job->prompter, _ ("Could Not Export the Level"), cause);
  finish (self, FALSE);
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  MwAnswer answer = mw_prompter_ask_finish (result);

  if (answer == MW_ANSWER_CANCEL)
    finish (self, FALSE);
  else if (answer == MW_ANSWER_OTHER_WAY)
    choose_target (self);
  else
    start_writing (self, answer == MW_ANSWER_FORCE);
}

static void
report_success (Exporting *self)
{
  g_autofree char *name = g_filename_display_basename (self->export->writing.path);
  g_autofree char *text = g_strdup_printf (_ ("Exported “%s”"), name);

  if (self->is_new) {
    mw_session_set_export (self->session, self->export);
    mw_export_remember (&(MwExport){ self->export->writing }, MW_LAST_EXPORT);
  }
  self->is_new = FALSE;
  if (self->job->is_wanted_again) {
    self->job->is_wanted_again = FALSE;
    start_writing (self, FALSE);
    return;
  }
  mw_prompter_do (self->job->prompter, toast, text);
  finish (self, TRUE);
}

static void
exported_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Exporting *self = data;
  g_autoptr (GError) error = NULL;

  mw_prompter_toast_notes (self->job->prompter, mw_export_run_get_notes (result));
  if (mw_export_run_finish (result, &error)) {
    report_success (self);
  } else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    finish (self, FALSE);
  } else if (g_error_matches (error, MW_ERROR, MW_ERROR_WOULD_DESTROY)) {
    mw_prompter_confirm_loss_async (self->job->prompter, self->export->writing.path, error,
                                    !self->is_new, _ ("Export _As…"), answered_cb, self);
  } else {
    g_autofree char *name = g_filename_display_name (self->export->writing.path);
    g_autofree char *text = g_strdup_printf ("%s: %s", name, error->message);

    fail (self, text);
  }
}

static void
start_writing (Exporting *self, gboolean force)
{
  MwSession *open = mw_library_find (mw_workspace_get_library (self->workspace),
                                     self->export->writing.path, NULL);

  if (open != NULL && mw_document_get_format (mw_session_get_document (open)) != NULL) {
    fail (self, _ ("That file holds a level that is open. Choose another name."));
    return;
  }
  mw_export_run_async (self->export,
                       mw_document_get_settled_level (mw_session_get_document (self->session)),
                       mw_document_get_path (mw_session_get_document (self->session)), force,
                       self->job->cancellable, exported_cb, self);
}

static char *
suggest_name (Exporting *self)
{
  return mw_document_suggest_name (mw_session_get_document (self->session),
                                   self->export->writing.format);
}

/* In a sandbox, only a whole folder can take a map with its tileset. */
static gboolean
needs_folder (Exporting *self)
{
  return self->export->writing.format->write_companion != NULL && mw_file_is_granted_alone ();
}

static void
target_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Exporting *self = data;
  g_autofree char *chosen = mw_prompter_choose_finish (result);
  g_autofree char *name = suggest_name (self);

  if (chosen == NULL) {
    finish (self, FALSE);
    return;
  }
  self->is_new = TRUE;
  g_free ((char *) self->export->writing.path);
  self->export->writing.path =
      needs_folder (self) ? g_build_filename (chosen, name, NULL) : g_strdup (chosen);
  if (needs_folder (self) && g_file_test (self->export->writing.path, G_FILE_TEST_EXISTS))
    mw_prompter_confirm_replacing_async (self->job->prompter, self->export->writing.path,
                                         answered_cb, self);
  else
    start_writing (self, FALSE);
}

static void
choose_target (Exporting *self)
{
  const MwExport *last = mw_session_get_export (self->session);
  const char *near = last != NULL ? last->writing.path
                                  : mw_document_get_path (mw_session_get_document (self->session));
  g_autofree char *name = needs_folder (self) ? NULL : suggest_name (self);

  mw_prompter_choose_async (self->job->prompter,
                            name != NULL ? _ ("Export Level")
                                         : _ ("Choose a Folder for the Map and Its Tileset"),
                            near, name, target_chosen_cb, self);
}

void
mw_exporting_start (MwWorkspace *workspace, const MwExport *choice)
{
  MwJobs *jobs = mw_workspace_get_jobs (workspace);
  MwJob *running = mw_jobs_find (jobs, MW_JOB_EXPORT);
  MwSession *session = mw_workspace_get_session (workspace);
  Exporting *self;

  if (running != NULL && choice == NULL)
    running->is_wanted_again = TRUE;
  else if (running != NULL)
    mw_jobs_check_idle (jobs);
  if (running != NULL)
    return;

  self = g_new (Exporting, 1);
  *self = (Exporting){ mw_jobs_begin (jobs, MW_JOB_EXPORT), g_object_ref (workspace),
                       g_object_ref (session),
                       mw_export_copy (choice != NULL ? choice : mw_session_get_export (session)) };
  if (choice != NULL)
    choose_target (self);
  else
    start_writing (self, FALSE);
}
