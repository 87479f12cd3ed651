#include "app/opening.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/dialogs/dialogs.h"
#include "app/dialogs/import-dialog.h"
#include "app/recent.h"
#include "core/files.h"
#include "formats/reader.h"
#include "model/document/loader.h"

#define PROGRESS_DELAY_MS 250
#define PROGRESS_INTERVAL_MS 50

typedef struct {
  /* A weak pointer. */
  MwWindow *window;
  MwReading *reading;
  MwProgress progress;
  guint timer;
  GtkWindow *dialog;
  GtkProgressBar *bar;
  /* NULL to show the level in a window of its own. */
  MwOpenedFunc func;
} Opening;

static void
opening_free (Opening *self)
{
  g_clear_weak_pointer (&self->window);
  mw_reading_free (self->reading);
  g_object_unref (self->progress.cancellable);
  g_free (self);
  g_application_release (g_application_get_default ());
}

/* A file from the command line gets a window only when there is something to show in it. */
static MwWindow *
ensure_window (Opening *self)
{
  if (self->window == NULL)
    g_set_weak_pointer (&self->window, mw_application_get_some_window ());
  return self->window;
}

static void
show_level (MwWindow *from, const MwReading *reading, MwConnectivity *prepared)
{
  g_autoptr (MwDocument) document = mw_document_new_from_reading (reading);
  MwWindow *window = mw_application_show_document (from, document, prepared);
  if (mw_window_get_document (window) == document)
    mw_window_show_guesses (window, reading);
  mw_recent_add (reading->source.path);
}

static void
imported_cb (MwWindow *window, const MwReading *reading)
{
  show_level (window, reading, NULL);
}

static void
folder_granted_cb (gpointer window, const char *const *paths)
{
  g_autofree char *original = g_object_steal_data (window, "lacking");
  g_autofree char *name = g_path_get_basename (original);
  g_autofree char *path = *paths != NULL ? g_build_filename (*paths, name, NULL) : NULL;

  /* Without the folder, it is read as well as it can be, with notes on what is missing. */
  mw_opening_read (window, path != NULL && g_file_test (path, G_FILE_TEST_EXISTS) ? path : original,
                   NULL);
  g_object_set_data (window, "asked-for-folder", window);
}

static gboolean
ask_for_folder (Opening *self)
{
  gboolean has_asked = self->window != NULL &&
                       g_object_steal_data (G_OBJECT (self->window), "asked-for-folder") != NULL;

  if (has_asked || !self->reading->lacks_neighbour || !mw_file_is_granted_alone ())
    return FALSE;
  g_object_set_data_full (G_OBJECT (ensure_window (self)), "lacking",
                          g_strdup (self->reading->source.path), g_free);
  mw_dialog_choose_folder (self->window,
                           _ ("Choose the Folder That Holds the Map and Its Other Files"),
                           self->reading->source.path, folder_granted_cb);
  return TRUE;
}

static gboolean
progress_cb (gpointer data)
{
  Opening *self = data;

  if (self->bar == NULL) {
    g_autofree char *name = g_filename_display_basename (self->reading->source.path);
    g_autofree char *heading = g_strdup_printf (_ ("Opening “%s”"), name);

    self->bar = g_object_ref_sink (GTK_PROGRESS_BAR (gtk_progress_bar_new ()));
    g_set_weak_pointer (&self->dialog,
                        mw_dialog_wait (ensure_window (self), heading, GTK_WIDGET (self->bar),
                                        self->progress.cancellable));
  }
  gtk_progress_bar_set_fraction (self->bar, mw_progress_get (&self->progress));
  self->timer = g_timeout_add (PROGRESS_INTERVAL_MS, progress_cb, self);
  return G_SOURCE_REMOVE;
}

static void
hide_progress (Opening *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->bar);
  if (self->dialog != NULL)
    gtk_window_destroy (self->dialog);
  g_clear_weak_pointer (&self->dialog);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Opening *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MwConnectivity) connectivity = mw_loader_run_finish (result, &error);

  hide_progress (self);
  if (ask_for_folder (self)) {
    opening_free (self);
    return;
  }
  if (error == NULL && self->func != NULL && self->reading->question == NULL) {
    if (self->window != NULL)
      self->func (self->window, self->reading, g_steal_pointer (&connectivity));
  } else if (error == NULL && (self->reading->question != NULL || self->reading->is_binary ||
                               self->reading->levels->len > 1)) {
    mw_import_dialog_show (ensure_window (self), self->reading, imported_cb);
  } else if (error == NULL) {
    show_level (self->window, self->reading, g_steal_pointer (&connectivity));
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_autofree char *name = g_filename_display_basename (self->reading->source.path);
    g_autofree char *message = mw_reading_describe_error (self->reading, name, error);

    mw_dialog_tell (ensure_window (self), _ ("Could Not Open the Level"), message);
  }
  opening_free (self);
}

void
mw_opening_start (MwWindow *from, const char *path)
{
  MwWindow *showing = mw_application_find_window (path);
  /* Another level of the same project may be wanted. */
  if (showing != NULL && mw_document_get_part (mw_window_get_document (showing)) == NULL)
    gtk_window_present (GTK_WINDOW (showing));
  else if (g_file_test (path, G_FILE_TEST_IS_DIR))
    mw_window_open_folder (from != NULL ? from : mw_application_get_some_window (), path);
  else
    mw_opening_read (from, path, NULL);
}

void
mw_opening_read (MwWindow *window, const char *path, MwOpenedFunc func)
{
  Opening *self = g_new0 (Opening, 1);

  self->func = func;
  g_application_hold (g_application_get_default ());
  g_set_weak_pointer (&self->window, window);
  self->progress.cancellable = g_cancellable_new ();
  self->reading = mw_reading_new (path);
  self->reading->options.may_ask = TRUE;
  self->reading->progress = &self->progress;
  self->timer = g_timeout_add (PROGRESS_DELAY_MS, progress_cb, self);
  mw_loader_run_async (self->reading, loaded_cb, self);
}

static void
reinterpreted_cb (MwWindow *window, const MwReading *reading)
{
  mw_document_reload (mw_window_get_document (window), reading);
  mw_window_show_guesses (window, reading);
}

void
mw_opening_reinterpret (MwWindow *window)
{
  g_autoptr (MwReading) reading = mw_document_prepare_reading (mw_window_get_document (window));

  reading->options.may_ask = TRUE;
  if (reading->source.path != NULL)
    mw_import_dialog_show (window, reading, reinterpreted_cb);
}

void
mw_opening_show_example (MwWindow *from, const char *name)
{
  g_autofree char *resource = g_strdup_printf (MW_RESOURCES "/examples/%s.maze", name);
  g_autoptr (MwReading) reading = mw_reading_new (NULL);

  reading->source.data = g_resources_lookup_data (resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  if (reading->source.data != NULL && mw_reading_run (reading, NULL))
    show_level (from, reading, NULL);
}
