#include "app/windows.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/recent.h"
#include "core/files.h"
#include "generate/generator.h"

static GtkApplication *
get_application (void)
{
  return GTK_APPLICATION (g_application_get_default ());
}

static gboolean
is_placeholder (MwWindow *window)
{
  return window != NULL && mw_workspace_is_placeholder (mw_window_get_workspace (window));
}

static void
written_cb (MwWorkspace *workspace, const char *path)
{
  mw_recent_add (path);
}

static void detached_cb (MwWorkspace *workspace, MwSession *session);

static MwWindow *
show_in (MwWindow *window, MwSession *session)
{
  if (window == NULL) {
    window = mw_window_new (get_application (), mw_windows_get_library ());
    g_signal_connect (mw_window_get_workspace (window), "detached", G_CALLBACK (detached_cb), NULL);
    g_signal_connect (mw_window_get_workspace (window), "written", G_CALLBACK (written_cb), NULL);
  }
  mw_workspace_show (mw_window_get_workspace (window), session);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
detached_cb (MwWorkspace *workspace, MwSession *session)
{
  show_in (NULL, session);
}

static MwWindow *
new_placeholder (void)
{
  const MwGenerator *empty = &mw_generators[0];
  g_autoptr (MwLevel) level = empty->draw (empty->default_rows, empty->default_cols, 0);
  MwWindow *window = mw_windows_show_level (NULL, level);

  mw_workspace_mark_placeholder (mw_window_get_workspace (window));
  mw_window_welcome (window);
  return window;
}

static MwWindow *
find_folder (const char *path)
{
  for (GList *item = gtk_application_get_windows (get_application ()); item != NULL;
       item = item->next) {
    MwFolder *folder = mw_workspace_get_folder (mw_window_get_workspace (item->data));

    if (folder != NULL && mw_file_is_same (mw_folder_get_path (folder), path))
      return item->data;
  }
  return NULL;
}

MwLibrary *
mw_windows_get_library (void)
{
  static MwLibrary *library;

  if (library == NULL)
    library = mw_library_new ();
  return library;
}

MwWindow *
mw_windows_show_session (MwWindow *from, MwSession *session)
{
  MwWorkspace *holder = mw_library_get_holder (mw_windows_get_library (), session);

  return show_in (holder != NULL          ? MW_WINDOW (mw_workspace_get_prompter (holder))
                  : is_placeholder (from) ? from
                                          : NULL,
                  session);
}

MwWindow *
mw_windows_show_level (MwWindow *from, const MwLevel *level)
{
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);
  g_autoptr (MwSession) session = mw_session_new (document, NULL);

  return mw_windows_show_session (from, session);
}

void
mw_windows_show_folder (MwWindow *from, const char *path)
{
  MwWindow *window = find_folder (path);
  g_autoptr (MwFolder) folder = window == NULL ? mw_folder_new (path) : NULL;

  if (window != NULL) {
    gtk_window_present (GTK_WINDOW (window));
    return;
  }
  from = from != NULL ? from : mw_windows_get_some ();
  if (mw_folder_get (folder, 0) == NULL) {
    mw_dialog_tell (from, _ ("Could Not Open the Folder"),
                    mw_file_is_granted_alone ()
                        ? _ ("There is no .maze file in it. If a mazewright.ini above it names its "
                             "levels, open the folder that holds that file.")
                        : _ ("There is no .maze file in it."));
    return;
  }
  window = is_placeholder (from) ? from : new_placeholder ();
  mw_workspace_set_folder (mw_window_get_workspace (window), folder);
  mw_browser_show (mw_window_get_browser (window), 0);
}

MwWindow *
mw_windows_get_some (void)
{
  GList *windows = gtk_application_get_windows (get_application ());

  return windows != NULL ? windows->data : new_placeholder ();
}
