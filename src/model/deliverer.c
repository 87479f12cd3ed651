#include "model/deliverer.h"

#include <glib/gi18n.h>

#include "campaign/delivery.h"
#include "campaign/level-index.h"
#include "campaign/level-iter.h"
#include "formats/patch/patch.h"
#include "model/document/background-write.h"
#include "model/problem.h"
#include "model/sandbox/folder-request.h"
#include "model/sandbox/granted-folders.h"

struct _MwDeliverer {
  GObject parent_instance;

  MwPrompter *prompter;
  /* The folder that it is busy with, or NULL, and how that is being exported. */
  MwFolder *levels;
  MwExport *export;
  gboolean is_writing;
  /* These are the thread's while it runs. */
  char *folder;
  char *out;
  GHashTable *edited;
  gboolean force;
  MwReading *model;
  MwReadOptions options;
  /* Once this is there, its problems have been shown. */
  MwDelivery *delivery;
};

G_DEFINE_FINAL_TYPE (MwDeliverer, mw_deliverer, G_TYPE_OBJECT)

static guint finished_signal;

static void start_writing (MwDeliverer *self);
static void choose_target (MwDeliverer *self);

static void
forget_export (MwDeliverer *self)
{
  g_clear_object (&self->levels);
  g_clear_pointer (&self->export, mw_export_free);
  g_hash_table_remove_all (self->edited);
  g_clear_pointer (&self->delivery, mw_delivery_free);
  g_clear_pointer (&self->folder, g_free);
  g_clear_pointer (&self->out, g_free);
  g_clear_pointer (&self->model, mw_reading_free);
  self->force = FALSE;
}

static void
finish (MwDeliverer *self, gboolean is_exported)
{
  forget_export (self);
  g_signal_emit (self, finished_signal, 0, is_exported);
}

static gboolean
check_levels (MwDeliverer *self, GError **error)
{
  if (self->export->model != NULL) {
    g_clear_pointer (&self->model, mw_reading_free);
    self->model = mw_reading_new (self->export->model);
  }
  if (self->model != NULL && !mw_patch_read_model (&self->model, error)) {
    g_autofree char *name = g_filename_display_basename (self->model->source.path);

    g_prefix_error (error, "%s: ", name);
    return FALSE;
  }
  self->options.wrap = self->model != NULL ? self->model->settings.wrap : MW_WRAP_NONE;
  self->options.has_wrap = self->model != NULL && self->model->settings.has_wrap;
  self->delivery =
      mw_delivery_new ((MwDeliveryRequest){ self->folder, self->out, self->model,
                                            &self->export->writing, &self->options, self->edited },
                       error);
  return self->delivery != NULL;
}

static gboolean
has_failures (MwDeliverer *self)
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
  MwDeliverer *self = source;
  GError *error = NULL;

  if (self->delivery == NULL && check_levels (self, &error) &&
      (has_failures (self) || mw_delivery_count (self->delivery, MW_SEVERITY_WARNING) > 0))
    g_task_return_boolean (task, FALSE);
  else if (error == NULL && mw_delivery_write (self->delivery, self->force, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
answered_cb (gpointer owner, const char *answer)
{
  MwDeliverer *self = owner;

  self->force = g_str_equal (answer, "overwrite");
  if (self->force || g_str_equal (answer, "export"))
    start_writing (self);
  else if (g_str_equal (answer, "elsewhere"))
    choose_target (self);
  else
    finish (self, FALSE);
}

static void
report_problems (MwDeliverer *self)
{
  const GPtrArray *entries = self->delivery->entries;
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean is_readable = mw_delivery_is_readable (self->delivery);
  const MwAnswer answers[] = {
    { "cancel", is_readable ? _ ("_Cancel") : _ ("_Close") },
    { is_readable ? "export" : NULL, has_failures (self) ? _ ("_Export Anyway") : _ ("_Export"),
      has_failures (self) ? MW_ANSWER_DESTRUCTIVE : MW_ANSWER_SUGGESTED },
    { 0 }
  };

  for (guint i = 0; i < entries->len; i++)
    mw_problems_add (problems, ((MwLevelEntry *) entries->pdata[i])->diagnostics, entries->pdata[i],
                     self->folder);
  mw_problems_sort (problems);
  mw_prompter_do (self->prompter, list, problems,
                  !is_readable          ? _ ("Not Every Level Can Be Read")
                  : has_failures (self) ? _ ("Not Every Level Passes the Check")
                                        : _ ("Export Despite Warnings?"),
                  _ ("Nothing has been written. Choose a problem to see it in its level."), answers,
                  answered_cb, self);
}

static void
report_success (MwDeliverer *self)
{
  guint count = self->delivery->entries->len;
  g_autofree char *name = g_filename_display_basename (self->out);
  g_autofree char *text = g_strdup_printf (
      ngettext ("Exported %u level to “%s”", "Exported %u levels to “%s”", count), count, name);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_object_unref);
  const MwAnswer answers[] = { { "close", _ ("_Close") }, { 0 } };

  g_free ((char *) self->export->writing.path);
  self->export->writing.path = g_build_filename (self->out, MW_INDEX_FILE, NULL);
  mw_export_remember (self->export, self->folder);
  mw_export_remember (self->export, MW_LAST_EXPORT);
  mw_problems_add_notes (notes, self->delivery->notes, self->out);
  if (notes->len > 0)
    mw_prompter_do (self->prompter, list, notes, text, NULL, answers, NULL, self);
  else
    mw_prompter_do (self->prompter, toast, text);
}

static void
confirm_replacing (MwDeliverer *self, const GError *loss)
{
  g_autofree char *name = g_filename_display_basename (self->out);
  g_autofree char *heading = g_strdup_printf (_ ("Overwrite Files in “%s”?"), name);
  g_autofree char *body = g_strdup_printf (_ ("This will be lost: %s."), loss->message);

  mw_prompter_confirm_overwriting (self->prompter, heading, body, _ ("Export _As…"), answered_cb,
                                   self);
}

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  MwDeliverer *self = MW_DELIVERER (source);
  g_autoptr (GError) error = NULL;
  gboolean is_written = g_task_propagate_boolean (G_TASK (result), &error);

  self->is_writing = FALSE;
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
  else
    mw_prompter_tell (self->prompter, _ ("Could Not Export the Levels"), error->message);
  finish (self, is_written);
}

static void
start_writing (MwDeliverer *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, finished_cb, NULL);

  self->is_writing = TRUE;
  mw_background_write_start (task, run_in_thread);
}

static void
target_found_cb (gpointer owner, const char *out)
{
  MwDeliverer *self = owner;
  MwListedLevel *level;

  g_clear_pointer (&self->delivery, mw_delivery_free);
  g_hash_table_remove_all (self->edited);
  for (guint i = 0; (level = mw_folder_get (self->levels, i)) != NULL; i++)
    mw_listed_level_add_edits (level, self->edited);
  g_free (self->out);
  self->out = g_strdup (out);
  start_writing (self);
}

/* The way from there to the model's tilesets has to lie within one granted folder. */
static void
target_chosen_cb (gpointer self, const char *out)
{
  if (out != NULL)
    mw_granted_find (out, target_found_cb, self);
  else
    finish (self, FALSE);
}

static void
choose_target (MwDeliverer *self)
{
  g_autoptr (MwExport) last = mw_export_recall (self->folder);

  mw_prompter_do (self->prompter, choose, _ ("Export All Levels"),
                  last != NULL ? last->writing.path : self->folder, NULL, target_chosen_cb, self);
}

static void
model_found_cb (gpointer owner, const char *model)
{
  MwDeliverer *self = owner;
  g_autofree char *old = self->export->model;

  self->export->model = g_strdup (model);
  if (model == NULL)
    finish (self, FALSE);
  else if (mw_granted_is_alone (model) && g_file_test (model, G_FILE_TEST_EXISTS))
    mw_folder_request_start (self->prompter, model, NULL, model_found_cb, self);
  else
    choose_target (self);
}

static void
mw_deliverer_finalize (GObject *object)
{
  MwDeliverer *self = MW_DELIVERER (object);

  forget_export (self);
  g_hash_table_unref (self->edited);
  G_OBJECT_CLASS (mw_deliverer_parent_class)->finalize (object);
}

static void
mw_deliverer_class_init (MwDelivererClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_deliverer_finalize;
  finished_signal = g_signal_new ("finished", MW_TYPE_DELIVERER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
mw_deliverer_init (MwDeliverer *self)
{
  self->edited = mw_edited_levels_new ();
  self->options = mw_read_options_default ();
}

MwDeliverer *
mw_deliverer_new (MwPrompter *prompter)
{
  MwDeliverer *self = g_object_new (MW_TYPE_DELIVERER, NULL);

  self->prompter = prompter;
  return self;
}

void
mw_deliverer_start (MwDeliverer *self, MwFolder *levels, const MwExport *choice)
{
  g_return_if_fail (self->levels == NULL);

  self->levels = g_object_ref (levels);
  self->export = mw_export_copy (choice);
  self->folder = g_strdup (mw_folder_get_path (levels));
  if (choice->model != NULL)
    mw_granted_find (choice->model, model_found_cb, self);
  else
    choose_target (self);
}

gboolean
mw_deliverer_is_busy (MwDeliverer *self)
{
  return self->levels != NULL;
}

gboolean
mw_deliverer_is_asking (MwDeliverer *self)
{
  return self->levels != NULL && !self->is_writing;
}
