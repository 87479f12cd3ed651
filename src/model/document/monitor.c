#include "model/document/monitor.h"

#include "core/files.h"
#include "formats/project/sidecar.h"
#include "model/document/loader.h"

/* Other programs save in several steps, and some delete the file first. */
#define QUIET_MS 300

struct _MwMonitor {
  GObject parent_instance;

  MwDocument *document;
  char *watched_path;
  GFileMonitor *watch;
  char *sidecar_path;
  GFileMonitor *sidecar_watch;
  /* The sidecar's stamps when it was last read, and when it last agreed with the document. */
  char *read_sidecar;
  char *agreed_sidecar;
  guint timer;
  MwLoader *loader;
  gboolean is_forced;
  /* What is amiss, and the stamp of the file that it was said of, so that it is said once. */
  MwDiskNews news;
  char *cause;
  char *stamp;
};

G_DEFINE_FINAL_TYPE (MwMonitor, mw_monitor, G_TYPE_OBJECT)

static guint news_signal;
static guint reloaded_signal;

static void
report (MwMonitor *self, MwDiskNews news, const char *cause, const char *stamp)
{
  if (news == self->news && g_strcmp0 (stamp, self->stamp) == 0)
    return;
  self->news = news == MW_DISK_RELOADED ? MW_DISK_AGREES : news;
  g_free (self->cause);
  self->cause = g_strdup (cause);
  g_free (self->stamp);
  self->stamp = g_strdup (stamp);
  /* The document may now be the only good copy. */
  mw_document_set_stranded (self->document, news == MW_DISK_DELETED || news == MW_DISK_UNREADABLE);
  g_signal_emit (self, news_signal, 0, news, cause);
}

static gboolean
has_work_to_lose (MwMonitor *self)
{
  return mw_document_is_edited (self->document) || mw_document_is_editing (self->document);
}

static void
start_loading (MwMonitor *self)
{
  g_free (self->read_sidecar);
  self->read_sidecar = mw_file_dup_stamp (self->sidecar_path);
  mw_loader_start (self->loader, mw_document_prepare_reading (self->document));
}

static void
agree (MwMonitor *self, MwDiskNews news)
{
  g_free (self->agreed_sidecar);
  self->agreed_sidecar = g_strdup (self->read_sidecar);
  report (self, news, NULL, NULL);
}

/* A sidecar also changes when this level or another of its file is saved. */
static gboolean
is_as_last_seen (MwMonitor *self, const MwReading *reading)
{
  const MwOriginal *original = mw_document_get_original (self->document);
  g_autofree char *checksum = NULL;

  if (original == NULL ||
      g_strcmp0 (reading->source.stamp, mw_document_get_stamp (self->document)) != 0)
    return FALSE;
  checksum = mw_sidecar_checksum (reading, reading->level);
  return g_strcmp0 (checksum, original->sidecar_checksum) == 0;
}

static void
loaded_cb (MwMonitor *monitor, const MwLoad *load)
{
  /* The news may make the document's owner let go of both. */
  g_autoptr (MwMonitor) self = g_object_ref (monitor);
  const MwReading *reading = load->reading;
  g_autofree char *stamp = mw_file_dup_stamp (self->watched_path);
  gboolean is_same = load->error == NULL &&
                     mw_level_equal (reading->level, mw_document_get_level (self->document));
  gboolean is_forced = self->is_forced;

  self->is_forced = FALSE;
  if (mw_document_is_saving (self->document) || g_strcmp0 (stamp, reading->source.stamp) != 0 ||
      g_strcmp0 (reading->source.path, self->watched_path) != 0) {
    mw_monitor_check (self);
    return;
  }
  if (load->error != NULL) {
    g_autofree char *name = g_filename_display_basename (self->watched_path);
    g_autofree char *cause = mw_reading_describe_error (reading, name, load->error);

    report (self, MW_DISK_UNREADABLE, cause, stamp);
  } else if (!is_forced && is_as_last_seen (self, reading)) {
    agree (self, MW_DISK_AGREES);
  } else if (is_same || is_forced || !has_work_to_lose (self)) {
    g_autoptr (MwLevel) before = mw_level_copy (mw_document_get_level (self->document));

    mw_document_reload (self->document, reading);
    if (!is_same)
      g_signal_emit (self, reloaded_signal, 0, before);
    agree (self, is_same ? MW_DISK_AGREES : MW_DISK_RELOADED);
  } else {
    report (self, MW_DISK_CONFLICT, NULL, stamp);
  }
}

static gboolean
look_cb (gpointer data)
{
  g_autoptr (MwMonitor) self = g_object_ref (data);
  g_autofree char *stamp = mw_file_dup_stamp (self->watched_path);
  g_autofree char *sidecar = mw_file_dup_stamp (self->sidecar_path);

  if (mw_document_is_saving (self->document) || mw_loader_get_path (self->loader) != NULL)
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  if (g_strcmp0 (stamp, mw_document_get_stamp (self->document)) == 0 &&
      g_strcmp0 (sidecar, self->agreed_sidecar) == 0)
    report (self, MW_DISK_AGREES, NULL, NULL);
  else if (stamp == NULL)
    report (self, MW_DISK_DELETED, NULL, NULL);
  /* A file can become readable, and a conflict be undone, without the stamp changing. */
  else if (self->news != MW_DISK_CONFLICT || !has_work_to_lose (self) ||
           !g_str_equal (stamp, self->stamp) || g_strcmp0 (sidecar, self->read_sidecar) != 0)
    start_loading (self);
  return G_SOURCE_REMOVE;
}

/* NULL for a @path of NULL. */
static GFileMonitor *
new_watch (MwMonitor *self, const char *path)
{
  /* A link does not change when its target does. */
  g_autofree char *target = path != NULL ? mw_file_dup_real_path (path) : NULL;
  g_autoptr (GFile) file = target != NULL ? g_file_new_for_path (target) : NULL;
  GFileMonitor *watch =
      file != NULL ? g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL) : NULL;

  if (watch != NULL)
    g_signal_connect_object (watch, "changed", G_CALLBACK (mw_monitor_check), self,
                             G_CONNECT_SWAPPED);
  return watch;
}

static void
follow_path (MwMonitor *self)
{
  const char *path = mw_document_get_path (self->document);

  if (g_strcmp0 (path, self->watched_path) != 0 ||
      (mw_document_get_original (self->document) == NULL) != (self->sidecar_path == NULL)) {
    g_free (self->watched_path);
    self->watched_path = g_strdup (path);
    g_clear_object (&self->watch);
    self->watch = new_watch (self, path);
    g_free (self->sidecar_path);
    self->sidecar_path = mw_document_locate_sidecar (self->document);
    g_clear_pointer (&self->agreed_sidecar, g_free);
    g_clear_object (&self->sidecar_watch);
    self->sidecar_watch = new_watch (self, self->sidecar_path);
    mw_monitor_check (self);
  } else if (self->news != MW_DISK_AGREES && !has_work_to_lose (self)) {
    mw_monitor_check (self);
  }
}

static void
mw_monitor_finalize (GObject *object)
{
  MwMonitor *self = MW_MONITOR (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->watch);
  g_free (self->watched_path);
  g_clear_object (&self->sidecar_watch);
  g_free (self->sidecar_path);
  g_free (self->read_sidecar);
  g_free (self->agreed_sidecar);
  g_object_unref (self->loader);
  g_free (self->cause);
  g_free (self->stamp);
  g_object_unref (self->document);
  G_OBJECT_CLASS (mw_monitor_parent_class)->finalize (object);
}

static void
mw_monitor_class_init (MwMonitorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_monitor_finalize;
  news_signal = g_signal_new ("news", MW_TYPE_MONITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_STRING);
  reloaded_signal = g_signal_new ("reloaded", MW_TYPE_MONITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
mw_monitor_init (MwMonitor *self)
{
  self->loader = mw_loader_new (FALSE);
  g_signal_connect_object (self->loader, "finished", G_CALLBACK (loaded_cb), self,
                           G_CONNECT_SWAPPED);
}

MwMonitor *
mw_monitor_new (MwDocument *document)
{
  MwMonitor *self = g_object_new (MW_TYPE_MONITOR, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "settled", G_CALLBACK (follow_path), self, G_CONNECT_SWAPPED);
  follow_path (self);
  return self;
}

void
mw_monitor_check (MwMonitor *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->watched_path != NULL)
    self->timer = g_timeout_add (QUIET_MS, look_cb, self);
}

void
mw_monitor_reload (MwMonitor *self)
{
  if (self->watched_path == NULL)
    return;
  g_clear_handle_id (&self->timer, g_source_remove);
  self->is_forced = TRUE;
  start_loading (self);
}

MwDiskNews
mw_monitor_get_news (MwMonitor *self, const char **cause)
{
  *cause = self->cause;
  return self->news;
}
