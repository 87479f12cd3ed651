#include "app/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "app/open-actions.h"
#include "app/opening.h"
#include "app/windows.h"
#include "model/recovery.h"

struct _MwApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (MwApplication, mw_application, ADW_TYPE_APPLICATION)

static GList *
list_windows (void)
{
  return gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));
}

static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GList) windows = g_list_copy (list_windows ());

  /* Each window asks about its own unsaved work. */
  for (GList *item = windows; item != NULL; item = item->next)
    if (g_list_find (list_windows (), item->data) != NULL)
      gtk_window_close (item->data);
}

static void
recover_drafts (void)
{
  g_autoptr (GPtrArray) set_aside = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) drafts = mw_draft_recover_all (set_aside);
  g_autoptr (GPtrArray) windows = mw_recovery_sort (drafts);

  for (guint i = 0; i < windows->len; i++) {
    const MwRecoveredWindow *recovered = windows->pdata[i];
    MwWindow *window = mw_windows_show_session (NULL, recovered->sessions->pdata[0]);

    mw_recovery_fill (recovered, mw_window_get_workspace (window));
  }
  if (set_aside->len > 0) {
    g_autofree char *name = g_filename_display_name (set_aside->pdata[0]);
    g_autofree char *text =
        g_strdup_printf (_ ("A draft of unsaved work is damaged, and was set aside as %s"), name);

    mw_notices_show (mw_window_get_notices (mw_windows_get_some ()), text);
  }
}

static gboolean
signalled_cb (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

static void
quit_on_signal (GApplication *application, int number)
{
  struct sigaction inherited;

  /* Under nohup, for one, it is meant to be ignored. */
  if (sigaction (number, NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
    g_unix_signal_add (number, signalled_cb, application);
}

static void
mw_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (mw_application_parent_class)->startup (application);
  quit_on_signal (application, SIGTERM);
  quit_on_signal (application, SIGHUP);
  quit_on_signal (application, SIGINT);
  g_signal_connect_swapped (application, "query-end", G_CALLBACK (mw_library_secure),
                            mw_windows_get_library ());
  recover_drafts ();
}

static void
mw_application_shutdown (GApplication *application)
{
  mw_library_secure (mw_windows_get_library ());
  G_APPLICATION_CLASS (mw_application_parent_class)->shutdown (application);
}

static void
mw_application_window_added (GtkApplication *application, GtkWindow *window)
{
  mw_open_actions_add (MW_WINDOW (window));
  GTK_APPLICATION_CLASS (mw_application_parent_class)->window_added (application, window);
}

static void
mw_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (mw_windows_get_some ()));
}

static void
mw_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  GList *windows = list_windows ();

  for (int i = 0; i < n_files; i++) {
    g_autofree char *uri = g_file_get_uri (files[i]);

    mw_opening_start (windows != NULL ? windows->data : NULL,
                      g_file_peek_path (files[i]) != NULL ? g_file_peek_path (files[i]) : uri);
  }
}

static int
mw_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("mazewright %s\n", MW_VERSION);
  return 0;
}

static void
mw_application_class_init (MwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = mw_application_startup;
  application_class->shutdown = mw_application_shutdown;
  GTK_APPLICATION_CLASS (klass)->window_added = mw_application_window_added;
  application_class->activate = mw_application_activate;
  application_class->open = mw_application_open;
  application_class->handle_local_options = mw_application_handle_local_options;
}

static void
mw_application_init (MwApplication *self)
{
  static const GActionEntry actions[] = { { "quit", quit_cb } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_set_option_context_summary (
      G_APPLICATION (self), _ ("Paint maze levels and see at once whether they can be solved"));
}

MwApplication *
mw_application_new (void)
{
  return g_object_new (MW_TYPE_APPLICATION, "application-id", MW_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, "register-session", TRUE, NULL);
}
