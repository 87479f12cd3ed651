#include "app/application.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "app/opening.h"
#include "generate/generator.h"

struct _MwApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (MwApplication, mw_application, ADW_TYPE_APPLICATION)

static GList *
list_windows (void)
{
  return gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));
}

static gboolean
is_same_file (const char *a, const char *b)
{
  GStatBuf first;
  GStatBuf second;

  return a != NULL && g_stat (a, &first) == 0 && g_stat (b, &second) == 0 &&
         first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

MwWindow *
mw_application_new_window (void)
{
  const MwGenerator *empty = &mw_generators[0];
  g_autoptr (MwLevel) level = empty->draw (empty->default_rows, empty->default_cols, 0);
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);
  MwWindow *window = mw_application_show_document (NULL, document, NULL);

  mw_window_mark_placeholder (window);
  return window;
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
recover_drafts (GtkApplication *application)
{
  g_autoptr (GPtrArray) set_aside = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) drafts = mw_draft_recover_all (set_aside);

  for (guint i = 0; i < drafts->len; i++) {
    MwWindow *window = mw_window_new (application);

    mw_window_recover (window, drafts->pdata[i]);
    gtk_window_present (GTK_WINDOW (window));
  }
  if (set_aside->len > 0) {
    g_autofree char *name = g_filename_display_name (set_aside->pdata[0]);
    g_autofree char *text =
        g_strdup_printf (_ ("A draft of unsaved work is damaged, and was set aside as %s"), name);

    mw_window_show_notice (mw_application_get_some_window (), text, NULL, NULL);
  }
}

static void
mw_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (mw_application_parent_class)->startup (application);
  recover_drafts (GTK_APPLICATION (application));
}

static void
mw_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (mw_application_get_some_window ()));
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
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

MwWindow *
mw_application_show_document (MwWindow *from, MwDocument *document, MwConnectivity *prepared)
{
  MwWindow *window =
      mw_document_get_path (document) != NULL && mw_document_get_part (document) == NULL
          ? mw_application_find_window (mw_document_get_path (document))
          : NULL;

  /* The same file may have been asked for twice before either load finished. */
  if (window != NULL) {
    g_clear_pointer (&prepared, mw_connectivity_free);
  } else {
    window = from != NULL && mw_window_is_placeholder (from)
                 ? from
                 : mw_window_new (GTK_APPLICATION (g_application_get_default ()));
    mw_window_set_document (window, document, prepared);
  }
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

MwWindow *
mw_application_find_window (const char *path)
{
  for (GList *item = list_windows (); item != NULL; item = item->next)
    if (is_same_file (mw_document_get_path (mw_window_get_document (item->data)), path))
      return item->data;
  return NULL;
}

MwWindow *
mw_application_get_some_window (void)
{
  return list_windows () != NULL ? list_windows ()->data : mw_application_new_window ();
}
