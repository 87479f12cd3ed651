#include "app/opening.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/import-dialog.h"
#include "app/recent.h"
#include "app/windows.h"
#include "core/files.h"
#include "model/sandbox/folder-request.h"
#include "model/sandbox/granted-folders.h"

/* Counts its references, since each step that waits holds one. */
typedef struct {
  /* A weak pointer. */
  MwWindow *window;
  char *path;
  MwLoader *loader;
  gboolean is_folder_declined;
} Opening;

static void
opening_clear (gpointer data)
{
  Opening *self = data;

  g_clear_weak_pointer (&self->window);
  g_object_unref (self->loader);
  g_free (self->path);
  g_application_release (g_application_get_default ());
}

static void
opening_release (Opening *self)
{
  g_rc_box_release_full (self, opening_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Opening, opening_release)

static MwWindow *
get_open_window (Opening *self)
{
  return self->window != NULL && gtk_widget_get_visible (GTK_WIDGET (self->window)) ? self->window
                                                                                    : NULL;
}

/* A file from the command line gets a window only when there is something to show in it. */
static MwWindow *
ensure_window (Opening *self)
{
  if (get_open_window (self) == NULL)
    g_set_weak_pointer (&self->window, mw_windows_get_some ());
  return self->window;
}

/* Steals the @prepared connectivity if it has a use for it. */
static void
show_level (MwWindow *from, const MwReading *reading, MwConnectivity **prepared)
{
  g_autoptr (MwDocument) document = mw_document_new_from_reading (reading);
  /* The same file may have been asked for twice before either load finished. */
  MwSession *open = mw_library_find (mw_windows_get_library (), reading->source.path,
                                     mw_document_get_part (document));
  g_autoptr (MwSession) session =
      open != NULL ? g_object_ref (open) : mw_session_new (document, g_steal_pointer (prepared));
  MwWindow *window = mw_windows_show_session (from, session);

  if (open == NULL)
    mw_notices_show_guesses (mw_window_get_notices (window), reading);
  mw_recent_add (reading->source.path);
}

/* The load holds a reference. */
static void
start_loading (Opening *self, const char *path)
{
  MwReading *reading = mw_reading_new (path);

  reading->options.may_ask = TRUE;
  mw_loader_start (g_rc_box_acquire (self)->loader, reading);
}

static void
open_path (Opening *self, const char *path)
{
  MwSession *open = mw_library_find (mw_windows_get_library (), path, NULL);

  if (open != NULL) {
    mw_windows_show_session (get_open_window (self), open);
  } else if (g_file_test (path, G_FILE_TEST_IS_DIR)) {
    mw_granted_add_folder (path);
    mw_windows_show_folder (get_open_window (self), path);
  } else {
    g_free (self->path);
    self->path = g_strdup (path);
    start_loading (self, path);
  }
}

static void
found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Opening) self = data;
  g_autofree char *path = mw_granted_find_finish (result);

  open_path (self, path);
}

static void
folder_granted_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Opening) self = data;
  g_autofree char *path = NULL;
  MwAnswer answer = mw_folder_request_finish (result, &path);

  /* Without the folder, it is read as well as it can be, with notes on what is missing. */
  self->is_folder_declined = answer == MW_ANSWER_OTHER_WAY;
  if (self->is_folder_declined)
    start_loading (self, self->path);
  else if (answer == MW_ANSWER_ACCEPT)
    open_path (self, path);
}

/* A .maze file or a picture is whole by itself. */
static gboolean
needs_folder (const MwReading *reading)
{
  return reading->format != NULL && reading->format != mw_format_native () &&
         !reading->format->is_picture &&
         (mw_granted_is_alone (reading->source.path) ||
          (reading->lacks_neighbour && mw_file_is_granted_alone ()));
}

static void
slow_cb (Opening *self)
{
  mw_dialog_show_loading (ensure_window (self), self->loader);
}

static void
loaded_cb (Opening *opening, MwLoad *load)
{
  g_autoptr (Opening) self = opening;
  const MwReading *reading = load != NULL ? load->reading : NULL;

  if (load == NULL)
    return;
  if (self->is_folder_declined && mw_granted_is_alone (self->path))
    mw_reading_note (load->reading, _ ("it was opened without its folder, so no mazewright.ini or "
                                       "saved locks apply"));
  if (!self->is_folder_declined && needs_folder (reading)) {
    mw_folder_request_async (MW_PROMPTER (ensure_window (self)), self->path, _ ("_Open Anyway"),
                             folder_granted_cb, g_rc_box_acquire (self));
  } else if (load->error != NULL) {
    g_autofree char *name = g_filename_display_basename (self->path);
    g_autofree char *message = mw_reading_describe_error (reading, name, load->error);

    mw_dialog_tell (ensure_window (self), _ ("Could Not Open the Level"), message);
  } else if (reading->question != NULL || reading->is_binary || reading->levels->len > 1) {
    MwWindow *window = ensure_window (self);

    g_signal_connect_object (mw_import_dialog_show (GTK_WINDOW (window), reading), "result",
                             G_CALLBACK (mw_opening_show_reading), window, G_CONNECT_SWAPPED);
  } else {
    show_level (self->window, reading, &load->connectivity);
  }
}

void
mw_opening_start (MwWindow *from, const char *path)
{
  Opening *self = g_rc_box_new0 (Opening);

  g_application_hold (g_application_get_default ());
  self->loader = mw_loader_new (TRUE);
  g_signal_connect_swapped (self->loader, "slow", G_CALLBACK (slow_cb), self);
  /* After, so that the progress is no longer shown. */
  g_signal_connect_data (self->loader, "finished", G_CALLBACK (loaded_cb), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_set_weak_pointer (&self->window, from);
  mw_granted_find_async (path, found_cb, self);
}

void
mw_opening_show_reading (MwWindow *from, const MwReading *reading)
{
  show_level (from, reading, &(MwConnectivity *){ NULL });
}
