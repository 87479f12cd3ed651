#include "model/deliverer.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/patch/patch.h"
#include "formats/project/delivery.h"
#include "formats/project/level-index.h"
#include "model/document/background-write.h"
#include "model/sandbox/folder-request.h"
#include "model/sandbox/granted-folders.h"

#define LISTED_FAULTS 8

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
  MwDelivery *delivery;
  char *faults;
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
  g_clear_pointer (&self->faults, g_free);
  self->force = FALSE;
}

static void
finish (MwDeliverer *self, gboolean is_exported)
{
  forget_export (self);
  g_signal_emit (self, finished_signal, 0, is_exported);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  /* Two windows may be exporting to one folder. */
  static GMutex mutex;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  MwDeliverer *self = source;
  g_auto (MwReadOptions) options = mw_read_options_default ();
  g_autoptr (MwReading) model =
      self->export->model != NULL ? mw_reading_new (self->export->model) : NULL;
  GError *error = NULL;

  if (model != NULL && !mw_patch_read_model (&model, &error)) {
    g_autofree char *name = g_filename_display_basename (model->source.path);

    g_prefix_error (&error, "%s: ", name);
    g_task_return_error (task, error);
    return;
  }
  options.wrap = model != NULL ? model->settings.wrap : MW_WRAP_NONE;
  options.has_wrap = model != NULL && model->settings.has_wrap;
  g_clear_pointer (&self->delivery, mw_delivery_free);
  self->delivery = mw_delivery_new (self->folder, self->out, &options, self->edited);
  self->faults = mw_delivery_describe_faults (self->delivery);
  if (self->faults != NULL ||
      mw_delivery_write (self->delivery, &self->export->writing, model, self->force, &error))
    g_task_return_boolean (task, self->faults == NULL);
  else
    g_task_return_error (task, error);
}

static void
answered_cb (gpointer owner, const char *answer)
{
  MwDeliverer *self = owner;

  self->force = g_str_equal (answer, "overwrite");
  if (self->force)
    start_writing (self);
  else if (g_str_equal (answer, "elsewhere"))
    choose_target (self);
  else
    finish (self, FALSE);
}

static void
report_faults (MwDeliverer *self, MwPrompter *prompter)
{
  g_auto (GStrv) lines = g_strsplit (self->faults, "\n", LISTED_FAULTS + 1);
  g_autoptr (GString) body = g_string_new (_ ("Nothing was written."));

  for (int i = 0; lines[i] != NULL && lines[i][0] != '\0'; i++) {
    g_autofree char *line = g_utf8_make_valid (mw_file_get_name_below (self->folder, lines[i]), -1);

    g_string_append_printf (body, "\n\n%s", i < LISTED_FAULTS ? line : "…");
  }
  mw_prompter_tell (prompter, _ ("Not Every Level Is Solvable"), body->str);
}

static void
report_success (MwDeliverer *self, MwPrompter *prompter)
{
  guint count = self->delivery->parcels->len;
  g_autofree char *name = g_filename_display_basename (self->out);
  g_autofree char *text = g_strdup_printf (
      ngettext ("Exported %u level to “%s”", "Exported %u levels to “%s”", count), count, name);

  g_free ((char *) self->export->writing.path);
  self->export->writing.path = g_build_filename (self->out, MW_INDEX_FILE, NULL);
  mw_export_remember (self->export, self->folder);
  mw_export_remember (self->export, MW_LAST_EXPORT);
  mw_prompter_do (prompter, toast, text);
  mw_prompter_toast_notes (prompter, self->delivery->warnings);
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
  MwPrompter *prompter = self->prompter;
  g_autoptr (GError) error = NULL;
  gboolean is_written = g_task_propagate_boolean (G_TASK (result), &error);

  self->is_writing = FALSE;
  if (g_error_matches (error, MW_ERROR, MW_ERROR_WOULD_DESTROY)) {
    confirm_replacing (self, error);
    return;
  }
  if (is_written)
    report_success (self, prompter);
  else if (error == NULL)
    report_faults (self, prompter);
  else
    mw_prompter_tell (prompter, _ ("Could Not Export the Levels"), error->message);
  finish (self, is_written);
}

static void
start_writing (MwDeliverer *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, finished_cb, NULL);
  MwListedLevel *level;

  g_hash_table_remove_all (self->edited);
  for (guint i = 0; (level = mw_folder_get (self->levels, i)) != NULL; i++)
    if (mw_listed_level_is_edited (level) &&
        mw_document_get_part (mw_listed_level_get_document (level)) == NULL)
      g_hash_table_insert (
          self->edited, g_strdup (mw_listed_level_get_path (level)),
          mw_level_copy (mw_document_get_settled_level (mw_listed_level_get_document (level))));
  self->is_writing = TRUE;
  mw_background_write_start (task, run_in_thread);
}

static void
target_found_cb (gpointer owner, const char *out)
{
  MwDeliverer *self = owner;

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
  self->edited =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) mw_level_free);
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
