#include "model/document/loader.h"

#include "formats/reader.h"

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  MwReading *reading = data;
  GError *error = NULL;
  MwConnectivity *connectivity;

  if (!mw_reading_run (reading, &error)) {
    g_task_return_error (task, error);
    return;
  }
  connectivity = mw_connectivity_new ();
  mw_connectivity_update (connectivity, reading->level, G_MAXINT, cancellable);
  g_task_return_pointer (task, connectivity, (GDestroyNotify) mw_connectivity_free);
}

void
mw_loader_run_async (MwReading *reading, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (
      NULL, reading->progress != NULL ? reading->progress->cancellable : NULL, callback, user_data);

  g_task_set_task_data (task, reading, NULL);
  g_task_run_in_thread (task, load_in_thread);
}

MwConnectivity *
mw_loader_run_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
