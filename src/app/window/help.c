#include "app/window/help.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "core/files.h"

/* In an installation, in the build folder, and in one that was built without Python-Markdown. */
static char *
find_manual (void)
{
  static const char *const places[] = { "../share/doc/mazewright/manual.html",
                                        "../../docs/manual.html",
                                        "../share/doc/mazewright/guide.md" };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    g_autofree char *path = mw_file_locate_from_program (places[i]);

    if (g_file_test (path, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&path);
  }
  return g_strdup (MW_DATADIR "/doc/mazewright/guide.md");
}

static void
shown_cb (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autofree char *path = data;
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *body = NULL;
  g_autoptr (GError) error = NULL;

  if (gtk_show_uri_full_finish (GTK_WINDOW (window), result, &error) ||
      !gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  body = g_strdup_printf ("%s: %s", name, error->message);
  mw_dialog_tell (window, _ ("Could Not Open the Guide"), body);
}

void
mw_help_show (GtkWindow *window)
{
  char *path = find_manual ();
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  gtk_show_uri_full (window, uri, GDK_CURRENT_TIME, NULL, shown_cb, path);
}
