#include "model/document/document.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/project/sidecar.h"
#include "formats/writer.h"
#include "model/document/background-write.h"
#include "model/document/history.h"

#define NEVER_SAVED G_MAXUINT64

struct _MwDocument {
  GObject parent_instance;

  MwLevel *level;
  /* The level as listeners last saw it. */
  MwLevel *announced;
  /* The level before the open edit, or NULL. */
  MwLevel *before_edit;
  MwHistory *history;
  guint64 saved_position;
  char *path;
  const MwFormat *format;
  char *stamp;
  /* Those that a foreign file was read with. */
  MwReadOptions options;
  MwOriginal original;
  /* The file that holds the level, if that is another. */
  char *level_path;
  gboolean is_stranded;
  gboolean is_saving;
};

typedef struct {
  MwLevel *level;
  char *path;
  const MwFormat *format;
  guint64 position;
  gboolean force;
  /* What the file is expected to have, or NULL; afterwards, what it has. */
  char *stamp;
  GPtrArray *notes;
} Save;

G_DEFINE_FINAL_TYPE (MwDocument, mw_document, G_TYPE_OBJECT)

enum {
  CHANGED,
  SETTLED,
  WORKING,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
announce (MwDocument *self)
{
  g_autoptr (GArray) rects = NULL;

  if (mw_level_equal (self->announced, self->level))
    return;
  if (self->announced->rows == self->level->rows && self->announced->cols == self->level->cols)
    rects = mw_level_diff (self->announced, self->level);
  mw_level_assign (self->announced, self->level);
  g_signal_emit (self, signals[CHANGED], 0, rects);
}

static void
settle (MwDocument *self)
{
  announce (self);
  g_signal_emit (self, signals[SETTLED], 0);
}

static void
set_original (MwDocument *self, const MwFormat *format, const MwLevel *level)
{
  g_clear_pointer (&self->original.level, mw_level_free);
  g_free (self->original.sidecar_checksum);
  g_free (self->original.sidecar_note);
  self->original = (MwOriginal){ level != NULL ? mw_level_copy (level) : NULL, format,
                                 self->original.serial + 1 };
}

static void
take_options (MwDocument *self, const MwReading *reading)
{
  mw_read_options_assign (&self->options, &reading->options);
  if (reading->levels->len > 1 && reading->options.level_name == NULL &&
      reading->chosen_level < reading->levels->len)
    self->options.level_name = g_strdup (reading->levels->pdata[reading->chosen_level]);
}

static void
take_original (MwDocument *self, const MwReading *reading)
{
  set_original (self, reading->format, reading->level);
  self->original.sidecar_checksum = mw_sidecar_checksum (reading, reading->level);
  self->original.sidecar_note = mw_sidecar_describe_note (reading);
  g_free (self->level_path);
  self->level_path = g_strdup (reading->level_path);
}

static void
save_free (gpointer data)
{
  Save *save = data;

  mw_level_free (save->level);
  g_free (save->path);
  g_free (save->stamp);
  g_ptr_array_unref (save->notes);
  g_free (save);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  MwGameOptions project = mw_project_find_game (save->path);
  MwWriting writing = {
    .format = save->format, .path = save->path, .project = &project, .notes = save->notes
  };
  GError *error = NULL;

  if (!mw_writing_run (&writing, save->level,
                       &(MwGuard){ save->force, save->stamp, .cancellable = cancellable },
                       &error)) {
    g_task_return_error (task, error);
    return;
  }
  g_free (save->stamp);
  save->stamp = mw_file_dup_stamp (save->path);
  g_task_return_boolean (task, TRUE);
}

static void
mw_document_finalize (GObject *object)
{
  MwDocument *self = MW_DOCUMENT (object);

  mw_level_free (self->level);
  mw_level_free (self->announced);
  g_clear_pointer (&self->before_edit, mw_level_free);
  mw_history_free (self->history);
  set_original (self, NULL, NULL);
  g_free (self->level_path);
  g_free (self->stamp);
  mw_read_options_clear (&self->options);
  g_free (self->path);
  G_OBJECT_CLASS (mw_document_parent_class)->finalize (object);
}

static void
mw_document_class_init (MwDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_document_finalize;
  signals[CHANGED] = g_signal_new ("changed", MW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_ARRAY);
  signals[WORKING] = g_signal_new ("working", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[SETTLED] = g_signal_new ("settled", MW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
mw_document_init (MwDocument *self)
{
  self->history = mw_history_new ();
  self->options = mw_read_options_default ();
}

MwDocument *
mw_document_new (const MwLevel *level, const char *path)
{
  MwDocument *self = g_object_new (MW_TYPE_DOCUMENT, NULL);

  self->level = mw_level_copy (level);
  self->announced = mw_level_copy (level);
  self->path = g_strdup (path);
  return self;
}

MwDocument *
mw_document_new_from_reading (const MwReading *reading)
{
  MwDocument *self = mw_document_new (reading->level, reading->source.path);

  mw_document_reload (self, reading);
  return self;
}

void
mw_document_reload (MwDocument *self, const MwReading *reading)
{
  take_options (self, reading);
  self->is_stranded = FALSE;
  /* A format that the designer chose to save in stays theirs to save in. */
  if (self->format != reading->format)
    self->format = reading->format == mw_format_native () ? reading->format : NULL;
  mw_document_set_stamp (self, reading->source.stamp);
  if (self->format == NULL)
    take_original (self, reading);
  else
    set_original (self, NULL, NULL);
  mw_document_apply (self, reading->level);
  self->saved_position = mw_history_get_position (self->history);
  settle (self);
}

void
mw_document_resume (MwDocument *self, const MwReading *reading, gboolean is_read,
                    const char *sidecar_checksum)
{
  take_options (self, reading);
  if (!is_read || reading->format == mw_format_native ())
    return;
  take_original (self, reading);
  if (sidecar_checksum != NULL) {
    g_free (self->original.sidecar_checksum);
    self->original.sidecar_checksum = g_strdup (sidecar_checksum);
  }
}

MwReading *
mw_document_prepare_reading (MwDocument *self)
{
  MwReading *reading = mw_reading_new_with_options (self->path, &self->options);

  reading->options.may_ask = FALSE;
  reading->source.must_be_regular = TRUE;
  return reading;
}

const char *
mw_document_get_stamp (MwDocument *self)
{
  return self->stamp;
}

void
mw_document_set_stamp (MwDocument *self, const char *stamp)
{
  g_autofree char *old = self->stamp;

  self->stamp = g_strdup (stamp);
}

const MwLevel *
mw_document_get_level (MwDocument *self)
{
  return self->level;
}

const MwLevel *
mw_document_get_settled_level (MwDocument *self)
{
  return self->before_edit != NULL ? self->before_edit : self->level;
}

MwLevel *
mw_document_begin_edit (MwDocument *self)
{
  mw_document_commit_edit (self);
  self->before_edit = mw_level_copy (self->level);
  return self->level;
}

void
mw_document_update_edit (MwDocument *self)
{
  announce (self);
}

void
mw_document_commit_edit (MwDocument *self)
{
  g_autoptr (MwLevel) before = g_steal_pointer (&self->before_edit);
  MwEdit *edit;

  if (before == NULL)
    return;
  edit = mw_edit_new (before, self->level);
  if (edit != NULL)
    mw_history_push (self->history, edit);
  settle (self);
}

void
mw_document_cancel_edit (MwDocument *self)
{
  if (self->before_edit != NULL)
    mw_level_assign (self->level, self->before_edit);
  mw_document_commit_edit (self);
}

gboolean
mw_document_is_editing (MwDocument *self)
{
  return self->before_edit != NULL;
}

void
mw_document_announce_work (MwDocument *self)
{
  g_signal_emit (self, signals[WORKING], 0);
}

void
mw_document_apply (MwDocument *self, const MwLevel *level)
{
  mw_level_assign (mw_document_begin_edit (self), level);
  mw_document_commit_edit (self);
}

gboolean
mw_document_can_undo (MwDocument *self)
{
  return mw_history_can_undo (self->history);
}

gboolean
mw_document_can_redo (MwDocument *self)
{
  return mw_history_can_redo (self->history);
}

void
mw_document_undo (MwDocument *self)
{
  mw_document_commit_edit (self);
  mw_history_undo (self->history, self->level);
  settle (self);
}

void
mw_document_redo (MwDocument *self)
{
  mw_document_commit_edit (self);
  mw_history_redo (self->history, self->level);
  settle (self);
}

gint64
mw_document_get_step_time (MwDocument *self, gboolean is_undo)
{
  return is_undo && mw_document_is_editing (self) ? G_MAXINT64
                                                  : mw_history_get_time (self->history, is_undo);
}

gboolean
mw_document_is_edited (MwDocument *self)
{
  return mw_history_get_position (self->history) != self->saved_position;
}

gboolean
mw_document_is_modified (MwDocument *self)
{
  return mw_document_is_edited (self) || self->is_stranded;
}

void
mw_document_set_stranded (MwDocument *self, gboolean is_stranded)
{
  if (is_stranded == self->is_stranded)
    return;
  self->is_stranded = is_stranded;
  settle (self);
}

void
mw_document_mark_unsaved (MwDocument *self)
{
  self->saved_position = NEVER_SAVED;
  settle (self);
}

const char *
mw_document_get_path (MwDocument *self)
{
  return self->path;
}

void
mw_document_follow_rename (MwDocument *self, const char *path)
{
  g_free (self->path);
  self->path = g_strdup (path);
  settle (self);
}

const char *
mw_document_get_part (MwDocument *self)
{
  return self->options.level_name;
}

char *
mw_document_dup_title (MwDocument *self)
{
  const char *name = mw_level_get_property (self->level, "name");

  if (mw_document_get_part (self) != NULL) {
    g_autofree char *file = g_filename_display_basename (self->path);

    return g_strdup_printf ("%s – %s", mw_document_get_part (self), file);
  }
  if (self->path != NULL)
    return g_filename_display_basename (self->path);
  return g_strdup (name != NULL && *name != '\0' ? name : _ ("Untitled"));
}

const MwFormat *
mw_document_get_format (MwDocument *self)
{
  return self->format;
}

void
mw_document_set_format (MwDocument *self, const MwFormat *format)
{
  self->format = format;
}

void
mw_document_save_async (MwDocument *self, const char *path, const MwFormat *format, gboolean force,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  Save *save = g_new (Save, 1);

  mw_document_commit_edit (self);
  *save = (Save){ mw_level_copy (self->level),
                  g_strdup (path),
                  format,
                  mw_history_get_position (self->history),
                  force,
                  .notes = g_ptr_array_new_with_free_func (g_free) };
  if (format == self->format && mw_file_is_same (path, self->path))
    save->stamp = g_strdup (self->stamp != NULL ? self->stamp : "");
  self->is_saving = TRUE;
  g_task_set_task_data (task, save, save_free);
  mw_background_write_start (task, save_in_thread);
}

gboolean
mw_document_save_finish (MwDocument *self, GAsyncResult *result, GError **error)
{
  const Save *save = g_task_get_task_data (G_TASK (result));
  g_autofree char *loss = mw_format_describe_loss (save->format, save->level);
  gboolean saved = g_task_propagate_boolean (G_TASK (result), error);

  self->is_saving = FALSE;
  if (saved && loss == NULL) {
    g_free (self->path);
    self->path = g_strdup (save->path);
    self->format = save->format;
    self->saved_position = save->position;
    mw_document_set_stamp (self, save->stamp);
    self->is_stranded = FALSE;
    set_original (self, NULL, NULL);
    mw_read_options_clear (&self->options);
    self->options = mw_read_options_default ();
  }
  settle (self);
  return saved;
}

const GPtrArray *
mw_document_save_get_notes (GAsyncResult *result)
{
  return ((const Save *) g_task_get_task_data (G_TASK (result)))->notes;
}

gboolean
mw_document_is_saving (MwDocument *self)
{
  return self->is_saving;
}

const MwOriginal *
mw_document_get_original (MwDocument *self)
{
  return self->original.level != NULL && self->path != NULL ? &self->original : NULL;
}

char *
mw_document_locate_sidecar (MwDocument *self)
{
  return mw_document_get_original (self) != NULL
             ? mw_sidecar_locate (self->level_path != NULL ? self->level_path : self->path)
             : NULL;
}

guint64
mw_document_begin_writing_back (MwDocument *self)
{
  mw_document_commit_edit (self);
  self->is_saving = TRUE;
  return mw_history_get_position (self->history);
}

void
mw_document_end_writing_back (MwDocument *self, const MwLevel *written, guint64 position,
                              const char *stamp, const char *sidecar_checksum)
{
  self->is_saving = FALSE;
  if (written == NULL)
    return;
  self->saved_position = position;
  self->is_stranded = FALSE;
  mw_document_set_stamp (self, stamp);
  set_original (self, self->original.format, written);
  self->original.sidecar_checksum = g_strdup (sidecar_checksum);
  settle (self);
}

char *
mw_document_suggest_name (MwDocument *self, const MwFormat *format)
{
  g_autofree char *stem = g_strdelimit (mw_document_dup_title (self), "/\n", '-');

  if (self->path != NULL && strrchr (stem, '.') != NULL)
    *strrchr (stem, '.') = '\0';
  return g_strconcat (stem, ".", format->extension, NULL);
}
