#include "model/document/monitor.h"

#include "core/files.h"
#include "model/document/loader.h"

/* Other programs save in several steps, and some delete the file first. */
#define QUIET_MS 300

struct _MwMonitor {
  GObject parent_instance;

  MwDocument *document;
  char *watched_path;
  GFileMonitor *watch;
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
  } else if (is_same || is_forced || !has_work_to_lose (self)) {
    mw_document_reload (self->document, reading);
    report (self, is_same ? MW_DISK_AGREES : MW_DISK_RELOADED, NULL, NULL);
  } else {
    report (self, MW_DISK_CONFLICT, NULL, stamp);
  }
}

static gboolean
look_cb (gpointer data)
{
  g_autoptr (MwMonitor) self = g_object_ref (data);
  g_autofree char *stamp = mw_file_dup_stamp (self->watched_path);

  if (mw_document_is_saving (self->document) || mw_loader_get_path (self->loader) != NULL)
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  if (g_strcmp0 (stamp, mw_document_get_stamp (self->document)) == 0)
    report (self, MW_DISK_AGREES, NULL, NULL);
  else if (stamp == NULL)
    report (self, MW_DISK_DELETED, NULL, NULL);
  /* A file can become readable, and a conflict be undone, without the stamp changing. */
  else if (self->news != MW_DISK_CONFLICT || !has_work_to_lose (self) ||
           !g_str_equal (stamp, self->stamp))
    mw_loader_start (self->loader, mw_document_prepare_reading (self->document));
  return G_SOURCE_REMOVE;
}

static void
follow_path (MwMonitor *self)
{
  const char *path = mw_document_get_path (self->document);

  if (g_strcmp0 (path, self->watched_path) != 0) {
    /* A link does not change when its target does. */
    g_autofree char *target = mw_file_dup_real_path (path);
    g_autoptr (GFile) file = g_file_new_for_path (target);

    g_free (self->watched_path);
    self->watched_path = g_strdup (path);
    g_clear_object (&self->watch);
    self->watch = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->watch != NULL)
      g_signal_connect_object (self->watch, "changed", G_CALLBACK (mw_monitor_check), self,
                               G_CONNECT_SWAPPED);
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
  mw_loader_start (self->loader, mw_document_prepare_reading (self->document));
}

MwDiskNews
mw_monitor_get_news (MwMonitor *self, const char **cause)
{
  *cause = self->cause;
  return self->news;
}
