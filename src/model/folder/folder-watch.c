#include "model/folder/folder-watch.h"

/* Shorter than a document's own wait, so that a rename is seen before it is taken for a deletion.
 */
#define BURST_MS 150

struct _MwFolderWatch {
  GObject parent_instance;

  /* From a path to its GFileMonitor. */
  GHashTable *monitors;
  guint timer;
};

G_DEFINE_FINAL_TYPE (MwFolderWatch, mw_folder_watch, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
burst_over_cb (gpointer self)
{
  MW_FOLDER_WATCH (self)->timer = 0;
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
event_cb (MwFolderWatch *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  /* A folder that is made again needs a new monitor. */
  if (event == G_FILE_MONITOR_EVENT_CREATED && g_file_peek_path (file) != NULL)
    g_hash_table_remove (self->monitors, g_file_peek_path (file));
  mw_folder_watch_touch (self);
}

static GHashTable *
new_table (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

static GFileMonitor *
new_monitor (MwFolderWatch *self, const char *path)
{
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  GFileMonitor *monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);

  if (monitor == NULL)
    return NULL;
  g_signal_connect_object (monitor, "changed", G_CALLBACK (event_cb), self, G_CONNECT_SWAPPED);
  /* Something may have happened since the folder was listed. */
  mw_folder_watch_touch (self);
  return monitor;
}

static void
mw_folder_watch_finalize (GObject *object)
{
  g_clear_handle_id (&MW_FOLDER_WATCH (object)->timer, g_source_remove);
  g_hash_table_unref (MW_FOLDER_WATCH (object)->monitors);
  G_OBJECT_CLASS (mw_folder_watch_parent_class)->finalize (object);
}

static void
mw_folder_watch_class_init (MwFolderWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_folder_watch_finalize;
  changed_signal = g_signal_new ("changed", MW_TYPE_FOLDER_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mw_folder_watch_init (MwFolderWatch *self)
{
  self->monitors = new_table ();
}

MwFolderWatch *
mw_folder_watch_new (void)
{
  return g_object_new (MW_TYPE_FOLDER_WATCH, NULL);
}

void
mw_folder_watch_set_folders (MwFolderWatch *self, const GPtrArray *paths)
{
  g_autoptr (GHashTable) old = self->monitors;

  self->monitors = new_table ();
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    GFileMonitor *monitor = g_hash_table_lookup (old, path);

    /* Hidden folders, such as git's, are many and busy. */
    if (strstr (path + strlen (paths->pdata[0]), "/.") != NULL)
      continue;
    monitor = monitor != NULL ? g_object_ref (monitor) : new_monitor (self, path);
    if (monitor != NULL)
      g_hash_table_insert (self->monitors, g_strdup (path), monitor);
  }
}

void
mw_folder_watch_touch (MwFolderWatch *self)
{
  if (self->timer == 0)
    self->timer = g_timeout_add (BURST_MS, burst_over_cb, self);
}
