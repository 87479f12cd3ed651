#include "model/jobs/exporting-all.h"

#include <glib/gi18n.h>

#include "campaign/delivery.h"
#include "campaign/joining.h"
#include "campaign/level-index.h"
#include "campaign/level-iter.h"
#include "campaign/model-choice.h"
#include "formats/patch/patch.h"
#include "model/document/background-write.h"
#include "model/problem.h"
#include "model/sandbox/folder-request.h"
#include "model/sandbox/granted-folders.h"

typedef struct {
  MwJob *job;
  MwFolder *levels;
  MwExport *export;

  /* These are the thread's while it runs. */
  char *folder;
  char *out;
  GHashTable *edited;
  gboolean force;
  MwReading *model;
  MwReadOptions options;
  /* Once this is there, its problems have been shown. */
  MwDelivery *delivery;
} Exporting;

static void start_writing (Exporting *self);
static void choose_target (Exporting *self);

static void
finish (Exporting *self, gboolean is_exported)
{
  mw_job_end (self->job, is_exported);
  g_object_unref (self->levels);
  mw_export_free (self->export);
  g_clear_pointer (&self->delivery, mw_delivery_free);
  g_clear_pointer (&self->model, mw_reading_free);
  g_hash_table_unref (self->edited);
  g_free (self->folder);
  g_free (self->out);
  g_free (self);
}

static gboolean
check_levels (Exporting *self, GError **error)
{
  if (self->export->model != NULL) {
    g_clear_pointer (&self->model, mw_reading_free);
    self->model = mw_model_choose (self->folder, self->export->model, NULL, TRUE, NULL);
  }
  if (self->model != NULL && !mw_patch_read_model (&self->model, error)) {
    g_autofree char *name = g_filename_display_basename (self->model->source.path);

    g_prefix_error (error, "%s: ", name);
    return FALSE;
  }
  self->options =
      self->model != NULL ? mw_model_get_level_options (self->model) : mw_read_options_default ();
  self->delivery = mw_delivery_new (
      (MwDeliveryRequest){ self->folder, self->export->is_into ? NULL : self->out, self->model,
                           &self->export->writing, &self->options, self->edited,
                           self->job->cancellable, self->export->is_into ? self->out : NULL },
      error);
  return self->delivery != NULL;
}

static gboolean
has_failures (Exporting *self)
{
  return mw_delivery_count (self->delivery, MW_SEVERITY_ERROR) > 0 ||
         mw_delivery_count (self->delivery, MW_SEVERITY_FAILURE) > 0;
}

/* Gives FALSE if there are problems to show first. */
static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  /* Two windows may be exporting to one folder. */
  static GMutex mutex;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  Exporting *self = data;
  GError *error = NULL;

  if (self->delivery == NULL && check_levels (self, &error) &&
      (has_failures (self) || mw_delivery_count (self->delivery, MW_SEVERITY_WARNING) > 0))
    g_task_return_boolean (task, FALSE);
  else if (error == NULL && (self->export->is_into ? mw_delivery_join : mw_delivery_write) (
                                self->delivery, self->force, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Exporting *self = data;
  MwAnswer answer = mw_prompter_ask_finish (result);

  self->force = answer == MW_ANSWER_FORCE;
  if (answer == MW_ANSWER_CANCEL)
    finish (self, FALSE);
  else if (answer == MW_ANSWER_OTHER_WAY)
    choose_target (self);
  else
    start_writing (self);
}

static void
report_problems (Exporting *self)
{
  const GPtrArray *entries = self->delivery->entries;
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean is_readable = mw_delivery_is_readable (self->delivery);
  MwQuestion question = {
    !is_readable          ? _ ("Not Every Level Can Be Read")
    : has_failures (self) ? _ ("Not Every Level Passes the Check")
                          : _ ("Export Despite Warnings?"),
    _ ("Nothing has been written. Choose a problem to see it in its level."),
    .is_report = !is_readable,
    .problems = problems,
  };

  if (is_readable)
    question.buttons[0] =
        has_failures (self)
            ? (MwButton){ MW_ANSWER_ACCEPT, _ ("_Export Anyway"), MW_BUTTON_DESTRUCTIVE }
            : (MwButton){ MW_ANSWER_ACCEPT, _ ("_Export"), MW_BUTTON_SUGGESTED };

  for (guint i = 0; i < entries->len; i++)
    mw_problems_add (problems, ((MwLevelEntry *) entries->pdata[i])->diagnostics, entries->pdata[i],
                     self->folder);
  mw_problems_sort (problems);
  mw_prompter_ask_async (self->job->prompter, &question, answered_cb, self);
}

static void
report_success (Exporting *self)
{
  guint count = self->delivery->entries->len;
  g_autofree char *name = g_filename_display_basename (self->out);
  g_autofree char *text = g_strdup_printf (
      ngettext ("Exported %u level to “%s”", "Exported %u levels to “%s”", count), count, name);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_object_unref);

  g_free ((char *) self->export->writing.path);
  self->export->writing.path = self->export->is_into
                                   ? g_strdup (self->out)
                                   : g_build_filename (self->out, MW_INDEX_FILE, NULL);
  mw_export_remember (self->export, self->folder);
  mw_export_remember (self->export, MW_LAST_EXPORT);
  mw_problems_add_notes (notes, self->delivery->notes, self->out);
  if (notes->len > 0)
    mw_prompter_ask_async (self->job->prompter,
                           &(MwQuestion){ text, .is_report = TRUE, .problems = notes }, NULL, NULL);
  else
    mw_prompter_do (self->job->prompter, toast, text);
}

static void
confirm_replacing (Exporting *self, const GError *loss)
{
  g_autofree char *name = g_filename_display_basename (self->out);
  g_autofree char *heading = g_strdup_printf (
      self->export->is_into ? _ ("Replace Levels in “%s”?") : _ ("Overwrite Files in “%s”?"), name);
  g_autofree char *body = g_strdup_printf (_ ("This will be lost: %s."), loss->message);

  mw_prompter_confirm_overwriting_async (self->job->prompter, heading, body,
                                         self->export->is_into ? NULL : _ ("Export _As…"),
                                         answered_cb, self);
}

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Exporting *self = data;
  g_autoptr (GError) error = NULL;
  gboolean is_written = g_task_propagate_boolean (G_TASK (result), &error);

  if (g_error_matches (error, MW_ERROR, MW_ERROR_WOULD_DESTROY)) {
    confirm_replacing (self, error);
    return;
  }
  if (!is_written && error == NULL) {
    report_problems (self);
    return;
  }
  if (is_written)
    report_success (self);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    mw_prompter_tell (self->job->prompter, _ ("Could Not Export the Levels"), error->message);
  finish (self, is_written);
}

static void
start_writing (Exporting *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, finished_cb, self);

  g_task_set_task_data (task, self, NULL);
  mw_background_write_start (task, run_in_thread);
}

static void
target_found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Exporting *self = data;
  MwListedLevel *level;

  g_clear_pointer (&self->delivery, mw_delivery_free);
  g_hash_table_remove_all (self->edited);
  for (guint i = 0; (level = mw_folder_get (self->levels, i)) != NULL; i++)
    mw_listed_level_add_edits (level, self->edited);
  g_free (self->out);
  self->out = mw_granted_find_finish (result);
  start_writing (self);
}

/* The way from there to the model's tilesets has to lie within one granted folder. */
static void
target_chosen_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autofree char *out = mw_prompter_choose_finish (result);

  if (out != NULL)
    mw_granted_find_async (out, target_found_cb, self);
  else
    finish (self, FALSE);
}

static void
choose_target (Exporting *self)
{
  g_autoptr (MwExport) last = mw_export_recall (self->folder);

  if (self->export->is_into)
    mw_granted_find_async (self->export->model, target_found_cb, self);
  else
    mw_prompter_choose_async (self->job->prompter, _ ("Export All Levels"),
                              last != NULL ? last->writing.path : self->folder, NULL,
                              target_chosen_cb, self);
}

/* Takes the @model. */
static void set_model (Exporting *self, char *model);

static void
folder_granted_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  char *model = NULL;

  if (mw_folder_request_finish (result, &model) == MW_ANSWER_ACCEPT)
    set_model (data, model);
  else
    finish (data, FALSE);
}

static void
set_model (Exporting *self, char *model)
{
  g_free (self->export->model);
  self->export->model = model;
  if (mw_granted_is_alone (model) && g_file_test (model, G_FILE_TEST_EXISTS))
    mw_folder_request_async (self->job->prompter, model, NULL, folder_granted_cb, self);
  else
    choose_target (self);
}

static void
model_found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  set_model (data, mw_granted_find_finish (result));
}

void
mw_exporting_all_start (MwWorkspace *workspace, const MwExport *choice)
{
  MwFolder *levels = mw_workspace_get_folder (workspace);
  Exporting *self;

  if (!mw_jobs_check_idle (mw_workspace_get_jobs (workspace)))
    return;

  self = g_new (Exporting, 1);
  *self = (Exporting){ mw_jobs_begin (mw_workspace_get_jobs (workspace), MW_JOB_EXPORT_ALL),
                       g_object_ref (levels),
                       mw_export_copy (choice),
                       g_strdup (mw_folder_get_path (levels)),
                       .edited = mw_edited_levels_new (),
                       .options = mw_read_options_default () };
  if (choice->model != NULL)
    mw_granted_find_async (choice->model, model_found_cb, self);
  else
    choose_target (self);
}
