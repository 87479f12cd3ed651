#include "model/document/export.h"

#include "core/user-state.h"
#include "formats/writer.h"
#include "model/document/background-write.h"

typedef struct {
  MwExport *export;
  MwLevel *level;
  gboolean force;
  /* Of what was exported to that file before, or NULL; afterwards, of what is in it. */
  char *checksum;
  GPtrArray *notes;
  /* Of the level's own file, whose project has the game options; or NULL. */
  char *level_path;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  mw_export_free (job->export);
  mw_level_free (job->level);
  g_free (job->checksum);
  g_free (job->level_path);
  g_ptr_array_unref (job->notes);
  g_free (job);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  MwWriting *writing = &job->export->writing;
  MwGameOptions project =
      mw_project_find_game (job->level_path != NULL ? job->level_path : writing->path);
  GError *error = NULL;
  g_autoptr (GBytes) contents = NULL;

  writing->project = &project;
  contents = writing->format->write (job->level, writing, &error);
  writing->project = NULL;
  if (contents == NULL ||
      !mw_writing_store (writing, contents,
                         &(MwGuard){ job->force, NULL, job->checksum, .cancellable = cancellable },
                         &error)) {
    g_task_return_error (task, error);
    return;
  }
  g_free (job->checksum);
  job->checksum = mw_guard_checksum (contents);
  g_task_return_boolean (task, TRUE);
}

/* The first release kept a picture's cell size with maps too, and gave them 16 whatever it was. */
static const char *
get_size_key (const MwFormat *format)
{
  return format != NULL && format->write_companion != NULL ? "tile-size" : "cell-size";
}

static int
recall_number (const char *level_path, const char *key, int highest)
{
  g_autofree char *text = mw_user_state_recall ("exports", level_path, key);
  guint64 number;

  return text != NULL && g_ascii_string_to_unsigned (text, 10, 0, highest, &number, NULL)
             ? (int) number
             : 0;
}

static void
remember_number (const char *level_path, const char *key, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  mw_user_state_remember ("exports", level_path, key, text);
}

MwExport *
mw_export_copy (const MwExport *self)
{
  MwExport *copy = g_memdup2 (self, sizeof *self);

  copy->writing.path = g_strdup (self->writing.path);
  copy->model = g_strdup (self->model);
  return copy;
}

void
mw_export_free (MwExport *self)
{
  g_free ((char *) self->writing.path);
  g_free (self->model);
  g_free (self);
}

MwExport *
mw_export_recall (const char *level_path)
{
  g_autofree char *format = mw_user_state_recall ("exports", level_path, "format");
  g_autofree char *uri = mw_user_state_recall ("exports", level_path, "uri");
  g_autofree char *path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  g_autofree char *model_uri = mw_user_state_recall ("exports", level_path, "model");
  g_autofree char *model = model_uri != NULL ? g_filename_from_uri (model_uri, NULL, NULL) : NULL;
  MwExport export = { { format != NULL ? mw_format_named (format) : NULL, path }, .model = model };

  if (export.writing.format == NULL || path == NULL)
    return NULL;
  export.writing.wall_as = recall_number (level_path, "wall-as", MW_WALL_AS_ZERO);
  export.writing.cell_size =
      recall_number (level_path, get_size_key (export.writing.format), MW_LARGEST_CELL_SIZE);
  export.writing.with_route = recall_number (level_path, "route", TRUE);
  export.on_save = recall_number (level_path, "on-save", TRUE);
  export.is_into = recall_number (level_path, "into", TRUE);
  return mw_export_copy (&export);
}

void
mw_export_remember (const MwExport *self, const char *level_path)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->writing.path);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *model = self->model != NULL ? g_filename_to_uri (self->model, NULL, NULL) : NULL;

  mw_user_state_remember ("exports", level_path, "format", self->writing.format->name);
  mw_user_state_remember ("exports", level_path, "uri", uri);
  mw_user_state_remember ("exports", level_path, "model", model != NULL ? model : "");
  remember_number (level_path, "wall-as", self->writing.wall_as);
  remember_number (level_path, get_size_key (self->writing.format), self->writing.cell_size);
  remember_number (level_path, "route", self->writing.with_route);
  remember_number (level_path, "on-save", self->on_save);
  remember_number (level_path, "into", self->is_into);
}

void
mw_export_run_async (const MwExport *self, const MwLevel *level, const char *level_path,
                     gboolean force, GCancellable *cancellable, GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Job job = { mw_export_copy (self),
              mw_level_copy (level),
              force,
              mw_user_state_recall ("exported", self->writing.path, "checksum"),
              g_ptr_array_new_with_free_func (g_free),
              g_strdup (level_path) };

  job.export->writing.notes = job.notes;
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  mw_background_write_start (task, run_in_thread);
}

gboolean
mw_export_run_finish (GAsyncResult *result, GError **error)
{
  const Job *job = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;
  mw_user_state_remember ("exported", job->export->writing.path, "checksum", job->checksum);
  return TRUE;
}

const GPtrArray *
mw_export_run_get_notes (GAsyncResult *result)
{
  return ((const Job *) g_task_get_task_data (G_TASK (result)))->notes;
}
