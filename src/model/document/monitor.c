#include "model/document/monitor.h"

#include <stdlib.h>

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
  /* The stamp last reported, so that each change is reported once; "" for a missing file. */
  char *reported;
  MwReading *reading;
  gboolean is_forced;
};

G_DEFINE_FINAL_TYPE (MwMonitor, mw_monitor, G_TYPE_OBJECT)

static guint news_signal;

static void
report (MwMonitor *self, MwDiskNews news, const char *cause, const char *stamp)
{
  g_free (self->reported);
  self->reported = g_strdup (stamp);
  g_signal_emit (self, news_signal, 0, news, cause);
}

static gboolean
has_work_to_lose (MwMonitor *self)
{
  return mw_document_is_modified (self->document) || mw_document_is_editing (self->document);
}

static void
read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwMonitor) self = data;
  g_autoptr (MwReading) reading = g_steal_pointer (&self->reading);
  g_autoptr (GError) error = NULL;
  g_autoptr (MwConnectivity) unused = mw_loader_run_finish (result, &error);
  gboolean is_same =
      error == NULL && mw_level_equal (reading->level, mw_document_get_level (self->document));

  if (mw_document_is_saving (self->document) ||
      g_strcmp0 (reading->source.path, mw_document_get_path (self->document)) != 0)
    return;
  if (error != NULL) {
    g_autofree char *name = g_filename_display_basename (reading->source.path);
    g_autofree char *cause = mw_reading_describe_error (reading, name, error);

    /* The window may now hold the only good copy. */
    mw_document_mark_unsaved (self->document);
    report (self, MW_DISK_UNREADABLE, cause, reading->source.stamp);
  } else if (is_same || self->is_forced || !has_work_to_lose (self)) {
    mw_document_reload (self->document, reading);
    report (self, is_same ? MW_DISK_AGREES : MW_DISK_RELOADED, NULL, NULL);
  } else {
    report (self, MW_DISK_CONFLICT, NULL, reading->source.stamp);
  }
  self->is_forced = FALSE;
  mw_monitor_check (self);
}

static void
start_reading (MwMonitor *self)
{
  if (self->reading != NULL)
    return;
  self->reading = mw_document_prepare_reading (self->document);
  mw_loader_run_async (self->reading, read_cb, g_object_ref (self));
}

static gboolean
look_cb (gpointer data)
{
  MwMonitor *self = data;
  g_autofree char *stamp = mw_file_dup_stamp (self->watched_path);

  if (mw_document_is_saving (self->document))
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  if (g_strcmp0 (stamp, mw_document_get_stamp (self->document)) == 0) {
    if (self->reported != NULL)
      report (self, MW_DISK_AGREES, NULL, NULL);
  } else if (stamp == NULL && g_strcmp0 (self->reported, "") != 0) {
    mw_document_mark_unsaved (self->document);
    report (self, MW_DISK_DELETED, NULL, "");
  } else if (stamp != NULL && g_strcmp0 (self->reported, stamp) != 0) {
    start_reading (self);
  }
  return G_SOURCE_REMOVE;
}

static void
follow_path (MwMonitor *self)
{
  const char *path = mw_document_get_path (self->document);

  if (g_strcmp0 (path, self->watched_path) != 0) {
    /* A link does not change when its target does. */
    g_autofree char *target = realpath (path, NULL);
    g_autoptr (GFile) file = g_file_new_for_path (target != NULL ? target : path);

    g_free (self->watched_path);
    self->watched_path = g_strdup (path);
    g_clear_object (&self->watch);
    self->watch = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->watch != NULL)
      g_signal_connect_object (self->watch, "changed", G_CALLBACK (mw_monitor_check), self,
                               G_CONNECT_SWAPPED);
    mw_monitor_check (self);
  } else if (self->reported != NULL && !mw_document_is_modified (self->document)) {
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
  g_free (self->reported);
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
  self->is_forced = TRUE;
  start_reading (self);
}

gboolean
mw_monitor_would_clobber (MwMonitor *self)
{
  g_autofree char *stamp = mw_file_dup_stamp (self->watched_path);

  return stamp != NULL && g_strcmp0 (stamp, mw_document_get_stamp (self->document)) != 0;
}
