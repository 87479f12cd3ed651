#include "model/jobs/reporting.h"

#include <glib/gi18n.h>

#include "campaign/cards.h"
#include "campaign/level-iter.h"
#include "campaign/set-check.h"
#include "formats/writer.h"
#include "model/document/background-write.h"

typedef struct {
  MwJob *job;
  MwFolder *levels;

  /* These are the thread's while it runs. */
  char *folder;
  char *path;
  GPtrArray *files;
  GHashTable *edited;
  gboolean force;
  /* It is kept while the designer is asked whether to replace a file. */
  GBytes *pdf;
} Reporting;

static void choose_target (Reporting *self);
static void start_writing (Reporting *self);

static void
finish (Reporting *self, gboolean is_written)
{
  mw_job_end (self->job, is_written);
  g_object_unref (self->levels);
  g_ptr_array_unref (self->files);
  g_hash_table_unref (self->edited);
  g_clear_pointer (&self->pdf, g_bytes_unref);
  g_free (self->folder);
  g_free (self->path);
  g_free (self);
}

static GPtrArray *
check_levels (const Reporting *self)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_level_entry_free);
  g_autoptr (MwSetCheck) set = mw_set_check_new ();
  g_autoptr (GPtrArray) sorted = NULL;

  for (guint i = 0; i < self->files->len && !g_cancellable_is_cancelled (self->job->cancellable);
       i++) {
    MwReading *reading = mw_reading_new (self->files->pdata[i]);
    g_auto (MwLevelIter) iter = mw_level_iter_new (reading, self->edited);

    reading->source.must_be_regular = TRUE;
    for (MwLevelEntry *entry; (entry = mw_level_iter_next (&iter)) != NULL;) {
      mw_level_entry_drop_source (entry);
      mw_level_entry_check (entry, MW_ALL_DIAGNOSTICS, self->job->cancellable);
      g_ptr_array_add (entries, entry);
    }
  }
  sorted = mw_set_check_sort (entries);
  for (guint i = 0; i < sorted->len; i++)
    mw_set_check_find_repeat (set, sorted->pdata[i],
                              ((MwLevelEntry *) sorted->pdata[i])->diagnostics);
  return entries;
}

static GBytes *
draw (const Reporting *self)
{
  g_autoptr (GPtrArray) entries = check_levels (self);
  g_autoptr (GArray) cards = mw_cards_new ();
  g_autofree char *title = mw_cards_make_title (self->folder);

  for (guint i = 0; i < entries->len && !g_cancellable_is_cancelled (self->job->cancellable); i++) {
    MwCard card = mw_card_of (entries->pdata[i], self->folder, FALSE, self->job->cancellable);

    g_array_append_val (cards, card);
    g_atomic_int_set (&self->job->percent, (int) (100 * (i + 1) / entries->len));
  }
  return !g_cancellable_is_cancelled (self->job->cancellable) ? mw_contact_sheet_draw (title, cards)
                                                              : NULL;
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Reporting *self = data;
  GError *error = NULL;

  if (self->pdf == NULL)
    self->pdf = draw (self);
  if (!g_cancellable_set_error_if_cancelled (self->job->cancellable, &error) &&
      mw_writing_store (&(MwWriting){ mw_format_named ("pdf"), self->path }, self->pdf,
                        &(MwGuard){ self->force, .cancellable = self->job->cancellable }, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Reporting *self = data;
  MwAnswer answer = mw_prompter_ask_finish (result);

  self->force = answer == MW_ANSWER_FORCE;
  if (answer == MW_ANSWER_CANCEL)
    finish (self, FALSE);
  else
    (self->force ? start_writing : choose_target) (self);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Reporting *self = data;
  g_autoptr (GError) error = NULL;
  gboolean is_written = g_task_propagate_boolean (G_TASK (result), &error);
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autofree char *text = g_strdup_printf (_ ("Saved the report as “%s”"), name);

  if (g_error_matches (error, MW_ERROR, MW_ERROR_WOULD_DESTROY)) {
    mw_prompter_confirm_loss_async (self->job->prompter, self->path, error, FALSE, _ ("Save _As…"),
                                    answered_cb, self);
    return;
  }
  if (is_written)
    mw_prompter_do (self->job->prompter, toast, text);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    mw_prompter_tell (self->job->prompter, _ ("Could Not Save the Report"), error->message);
  finish (self, is_written);
}

static void
start_writing (Reporting *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, written_cb, self);

  g_task_set_task_data (task, self, NULL);
  mw_background_write_start (task, run_in_thread);
}

static void
target_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Reporting *self = data;
  MwListedLevel *level;

  g_free (self->path);
  self->path = mw_prompter_choose_finish (result);
  if (self->path == NULL) {
    finish (self, FALSE);
    return;
  }
  for (guint i = 0; self->pdf == NULL && (level = mw_folder_get (self->levels, i)) != NULL; i++) {
    g_ptr_array_add (self->files, g_strdup (mw_listed_level_get_path (level)));
    mw_listed_level_add_edits (level, self->edited);
  }
  start_writing (self);
}

static void
choose_target (Reporting *self)
{
  g_autofree char *stem = g_filename_display_basename (self->folder);
  g_autofree char *name = g_strconcat (stem, ".pdf", NULL);

  mw_prompter_choose_async (self->job->prompter, _ ("Save Report"), self->folder, name,
                            target_chosen_cb, self);
}

void
mw_reporting_start (MwWorkspace *workspace)
{
  MwFolder *levels = mw_workspace_get_folder (workspace);
  Reporting *self;

  if (levels == NULL || !mw_jobs_check_idle (mw_workspace_get_jobs (workspace)))
    return;
  self = g_new (Reporting, 1);
  *self = (Reporting){ mw_jobs_begin (mw_workspace_get_jobs (workspace), MW_JOB_REPORT),
                       g_object_ref (levels), g_strdup (mw_folder_get_path (levels)),
                       .files = g_ptr_array_new_with_free_func (g_free), mw_edited_levels_new () };
  choose_target (self);
}
