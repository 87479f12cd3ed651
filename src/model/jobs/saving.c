#include "model/jobs/saving.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/format.h"
#include "model/jobs/exporting.h"
#include "model/jobs/write-back.h"

typedef struct {
  MwJob *job;
  MwWorkspace *workspace;
  MwSession *session;
  MwDocument *document;
  /* Where it is going. There is no format for writing back. */
  char *path;
  const MwFormat *format;
} Saving;

static void choose_target (Saving *self);
static void save_in_place (Saving *self);
static void start_writing (Saving *self, gboolean force);

static void
set_target (Saving *self, const char *path, const MwFormat *format)
{
  g_free (self->path);
  self->path = g_strdup (path);
  self->format = format;
}

static void
finish (Saving *self, gboolean is_saved)
{
  const MwExport *export = mw_session_get_export (self->session);

  if (is_saved && export != NULL && export->on_save)
    mw_exporting_start (self->workspace, NULL);
  mw_job_end (self->job, is_saved);
  g_object_unref (self->session);
  g_object_unref (self->workspace);
  g_free (self->path);
  g_free (self);
}

static void
follow_answer (Saving *self, MwAnswer answer)
{
  if (answer == MW_ANSWER_CANCEL)
    finish (self, FALSE);
  else if (answer == MW_ANSWER_OTHER_WAY)
    choose_target (self);
  else
    start_writing (self, answer == MW_ANSWER_FORCE);
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  follow_answer (self, mw_prompter_ask_finish (result));
}

static void
report_failure (Saving *self, const char *cause)
{
  g_autofree char *name = g_filename_display_name (self->path);
  g_autofree char *body = g_strdup_printf (
      _ ("%s: %s\n\nNothing on disk was changed, and your work is still open."), name, cause);
  MwQuestion question = { _ ("Could Not Save the Level"),
                          body,
                          { { MW_ANSWER_OTHER_WAY, _ ("Save _As…"), MW_BUTTON_SUGGESTED } },
                          .is_report = TRUE };

  mw_prompter_ask_async (self->job->prompter, &question, answered_cb, self);
}

static char *
describe_loss (Saving *self)
{
  return self->format != NULL
             ? mw_format_describe_loss (self->format, mw_session_get_level (self->session))
             : NULL;
}

static void
report_success (Saving *self)
{
  g_autofree char *loss = describe_loss (self);

  g_signal_emit_by_name (self->workspace, "written", self->path);
  if (loss != NULL) {
    g_autofree char *text = g_strdup_printf (_ ("Saved a copy. Only a .maze file keeps: %s"), loss);

    mw_prompter_do (self->job->prompter, toast, text);
    finish (self, FALSE);
  } else if (self->job->is_wanted_again) {
    self->job->is_wanted_again = FALSE;
    save_in_place (self);
  } else {
    finish (self, TRUE);
  }
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Saving *self = data;
  g_autoptr (GError) error = NULL;

  mw_prompter_toast_notes (self->job->prompter, mw_document_save_get_notes (result));
  if (mw_document_save_finish (self->document, result, &error))
    report_success (self);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    finish (self, FALSE);
  else if (g_error_matches (error, MW_ERROR, MW_ERROR_WOULD_DESTROY))
    mw_prompter_confirm_loss_async (
        self->job->prompter, self->path, error,
        self->format == mw_document_get_format (self->document) &&
            mw_file_is_same (self->path, mw_document_get_path (self->document)),
        _ ("Save _As…"), answered_cb, self);
  else
    report_failure (self, error->message);
}

static void
start_writing (Saving *self, gboolean force)
{
  MwLibrary *library = mw_workspace_get_library (self->workspace);
  MwSession *other = mw_library_find (library, self->path, NULL);

  /* A file has one session. One that a folder merely remembers can make way. */
  if (other != NULL && other != self->session &&
      !mw_file_is_same (self->path, mw_document_get_path (self->document))) {
    if (mw_session_is_shown (other) || mw_document_is_edited (mw_session_get_document (other))) {
      report_failure (self, _ ("this file holds another level that is open"));
      return;
    }
    mw_library_close (library, other);
  }
  mw_document_save_async (self->document, self->path, self->format, force, self->job->cancellable,
                          saved_cb, self);
}

static void
target_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Saving *self = data;
  g_autofree char *chosen = mw_prompter_choose_finish (result);
  g_autofree char *name = chosen != NULL ? g_path_get_basename (chosen) : NULL;
  /* In a sandbox, any name but the chosen one would stay a hidden temporary file. */
  gboolean is_extended = name != NULL && strchr (name, '.') == NULL && !mw_file_is_granted_alone ();
  g_autofree char *path = g_strconcat (chosen, is_extended ? ".maze" : "", NULL);
  /* A name such as "a.json" gets what it promises. */
  const MwFormat *format = path != NULL ? mw_format_for_path (path) : NULL;

  set_target (self, path, format != NULL ? format : mw_format_native ());
  if (path == NULL)
    finish (self, FALSE);
  else if (self->format->read == NULL)
    report_failure (self, _ ("this format is for exporting; a level is saved as .maze"));
  else if (is_extended && g_file_test (path, G_FILE_TEST_EXISTS))
    mw_prompter_confirm_replacing_async (self->job->prompter, path, answered_cb, self);
  else
    start_writing (self, FALSE);
}

static void
choose_target (Saving *self)
{
  g_autofree char *name = mw_document_suggest_name (self->document, mw_format_native ());

  mw_prompter_choose_async (self->job->prompter, _ ("Save Level"),
                            mw_document_get_path (self->document), name, target_chosen_cb, self);
}

static void
written_back_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Saving *self = data;
  MwAnswer answer = mw_write_back_finish (result);

  set_target (self, mw_document_get_path (self->document), NULL);
  if (answer == MW_ANSWER_ACCEPT)
    report_success (self);
  else
    follow_answer (self, answer);
}

static void
save_in_place (Saving *self)
{
  g_autofree char *loss = NULL;

  set_target (self, mw_document_get_path (self->document), mw_document_get_format (self->document));
  if (mw_write_back_is_possible (self->document))
    mw_write_back_async (self->workspace, FALSE, self->job->cancellable, written_back_cb, self);
  else if (self->format == NULL || self->path == NULL || (loss = describe_loss (self)) != NULL)
    choose_target (self);
  else
    start_writing (self, FALSE);
}

void
mw_saving_start (MwWorkspace *workspace, MwSaveMode mode)
{
  MwJobs *jobs = mw_workspace_get_jobs (workspace);
  MwJob *running = mw_jobs_find (jobs, MW_JOB_SAVE);
  MwSession *session = mw_workspace_get_session (workspace);
  MwDocument *document = mw_session_get_document (session);
  Saving *self;

  if (running != NULL && mode == MW_SAVE)
    running->is_wanted_again = TRUE;
  else if (running != NULL)
    mw_jobs_check_idle (jobs);
  if (running != NULL || (mode == MW_SAVE_BACK && !mw_write_back_is_possible (document)))
    return;

  self = g_new (Saving, 1);
  *self = (Saving){ mw_jobs_begin (jobs, MW_JOB_SAVE), g_object_ref (workspace),
                    g_object_ref (session), document };
  if (mode == MW_SAVE)
    save_in_place (self);
  else if (mode == MW_SAVE_AS)
    choose_target (self);
  else
    mw_write_back_async (workspace, TRUE, self->job->cancellable, written_back_cb, self);
}
