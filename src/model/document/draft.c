#include "model/document/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "campaign/level-files.h"
#include "core/low-priority.h"
#include "core/user-state.h"
#include "formats/reader.h"
#include "formats/writer.h"
#include "model/document/background-write.h"

/* From the first change that is not in the draft; later ones do not put it off. */
#define DELAY_MS 1000

struct _MwDraft {
  GObject parent_instance;

  MwDraftSource source;
  char *path;
  int lock;
  guint timer;
  /* Of the write that is under way, or NULL. Cancelled, it removes what it has written. */
  GCancellable *writing;
  gboolean is_urgent;
  gboolean is_behind;
  gboolean has_failed;
  gboolean is_discarded;
};

G_DEFINE_FINAL_TYPE (MwDraft, mw_draft, G_TYPE_OBJECT)

static guint failed_signal;

static void schedule (MwDraft *self);
static void start_writing (MwDraft *self);

static char *
dup_lock_path (const char *path)
{
  return g_strconcat (path, ".lock", NULL);
}

static int
take_lock (const char *path)
{
  g_autofree char *lock_path = dup_lock_path (path);
  int fd = open (lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  /* Where the file system has no locks, recovering twice is better than not at all. */
  if (fd >= 0 && flock (fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close (fd);
    return -1;
  }
  return fd;
}

static void
drop_lock (const char *path, int fd)
{
  g_autofree char *lock_path = dup_lock_path (path);

  g_remove (lock_path);
  close (fd);
}

/* The lock stays for as long as a write could bring the file back. */
static void
release_lock (MwDraft *self)
{
  if (self->lock >= 0 && self->writing == NULL) {
    drop_lock (self->path, self->lock);
    self->lock = -1;
  }
}

static void
close_stream (gpointer stream)
{
  fclose (stream);
}

/* A file's blocks are freed when it is last closed, which for a large level outlasts a frame. */
static void
remove_without_waiting (const char *path)
{
  int fd = open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);

  g_remove (path);
  if (fd >= 0)
    mw_low_priority_free (fdopen (fd, "r"), close_stream);
}

static void
remove_file (MwDraft *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->is_behind = FALSE;
  g_cancellable_cancel (self->writing);
  if (self->lock >= 0)
    remove_without_waiting (self->path);
  release_lock (self);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer level, GCancellable *cancellable)
{
  const char *path = ((MwDraft *) source)->path;
  GError *error = NULL;

  mw_writing_run (&(MwWriting){ mw_format_native (), path }, level, &(MwGuard){ .force = TRUE },
                  &error);
  if (g_cancellable_is_cancelled (cancellable))
    g_remove (path);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer level)
{
  MwDraft *self = MW_DRAFT (source);
  g_autoptr (GCancellable) writing = g_steal_pointer (&self->writing);
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  mw_level_free (level);
  if (g_cancellable_is_cancelled (writing)) {
    release_lock (self);
  } else {
    if (error != NULL && !self->has_failed)
      g_signal_emit (self, failed_signal, 0, error->message);
    self->has_failed = error != NULL;
  }
  if (self->is_behind && self->is_urgent)
    start_writing (self);
  else if (self->is_behind)
    schedule (self);
}

static void
start_writing (MwDraft *self)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  MwLevel *level = mw_draft_properties_add (&self->source);
  g_autoptr (GTask) task = NULL;

  g_clear_handle_id (&self->timer, g_source_remove);
  g_mkdir_with_parents (folder, 0700);
  if (self->lock < 0)
    self->lock = take_lock (self->path);
  self->writing = g_cancellable_new ();
  task = g_task_new (self, self->writing, written_cb, level);
  g_task_set_task_data (task, level, NULL);
  if (self->is_urgent)
    mw_background_write_start (task, write_in_thread);
  else
    mw_background_write_start_unhurried (task, write_in_thread);
  self->is_behind = self->is_urgent = FALSE;
}

static gboolean
write_cb (gpointer self)
{
  MW_DRAFT (self)->timer = 0;
  start_writing (self);
  return G_SOURCE_REMOVE;
}

static void
schedule (MwDraft *self)
{
  self->is_behind = !self->is_discarded;
  if (self->is_behind && self->timer == 0 && self->writing == NULL)
    self->timer = g_timeout_add (DELAY_MS, write_cb, self);
}

static void
document_settled_cb (MwDraft *self)
{
  if (mw_document_is_modified (self->source.document) ||
      mw_document_is_editing (self->source.document))
    schedule (self);
  else
    remove_file (self);
}

/* Takes what the @source holds. */
static MwDraft *
create (MwDraftSource source, const char *path, int lock)
{
  MwDraft *self = g_object_new (MW_TYPE_DRAFT, NULL);
  MwDocument *document = source.document;

  self->source = source;
  self->path = g_strdup (path);
  self->lock = lock;
  g_signal_connect_object (document, "changed", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "settled", G_CALLBACK (document_settled_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static MwDraft *
recover (const char *path, GPtrArray *set_aside)
{
  g_autoptr (MwReading) reading = mw_reading_new (path);
  int lock = take_lock (path);
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);

  reading->options.ignores_project = TRUE;
  if (lock < 0)
    return NULL;
  if (mw_reading_run (reading, NULL) && reading->format == mw_format_native ())
    return create (mw_draft_properties_restore (reading->level), path, lock);
  if (g_rename (path, aside) == 0)
    g_ptr_array_add (set_aside, g_steal_pointer (&aside));
  drop_lock (path, lock);
  return NULL;
}

static void
mw_draft_finalize (GObject *object)
{
  MwDraft *self = MW_DRAFT (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->lock >= 0)
    close (self->lock);
  g_free (self->path);
  g_free (self->source.folder);
  g_object_unref (self->source.document);
  G_OBJECT_CLASS (mw_draft_parent_class)->finalize (object);
}

static void
mw_draft_class_init (MwDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_draft_finalize;
  failed_signal = g_signal_new ("failed", MW_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mw_draft_init (MwDraft *self)
{
}

MwDraft *
mw_draft_new (MwDocument *document)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strdup_printf ("drafts/%s.maze", id);
  g_autofree char *path = mw_user_state_dup_path (name);
  MwDraft *self = create ((MwDraftSource){ g_object_ref (document) }, path, -1);

  document_settled_cb (self);
  return self;
}

MwDocument *
mw_draft_get_document (MwDraft *self)
{
  return self->source.document;
}

const MwDraftSource *
mw_draft_get_source (MwDraft *self)
{
  return &self->source;
}

void
mw_draft_set_folder (MwDraft *self, const char *folder)
{
  if (g_strcmp0 (folder, self->source.folder) == 0)
    return;
  g_free (self->source.folder);
  self->source.folder = g_strdup (folder);
  if (mw_document_is_modified (self->source.document))
    schedule (self);
}

void
mw_draft_flush (MwDraft *self)
{
  self->is_urgent = self->is_behind;
  if (self->is_behind && self->writing == NULL)
    start_writing (self);
}

void
mw_draft_discard (MwDraft *self)
{
  self->is_discarded = TRUE;
  remove_file (self);
}

GPtrArray *
mw_draft_recover_all (GPtrArray *set_aside)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *folder = mw_user_state_dup_path ("drafts");
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    mw_level_files_find (folder, paths);
  for (guint i = 0; i < paths->len; i++) {
    MwDraft *draft = g_file_test (paths->pdata[i], G_FILE_TEST_IS_REGULAR)
                         ? recover (paths->pdata[i], set_aside)
                         : NULL;

    if (draft != NULL)
      g_ptr_array_add (drafts, draft);
  }
  return drafts;
}
