#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

#include "app/application.h"

int
main (int argc, char **argv)
{
  g_autoptr (MwApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, MW_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name ("Mazewright");
  gtk_window_set_default_icon_name (MW_APP_ID);
  /* A file size limit should fail the save, not end the program with the work unsaved. */
  signal (SIGXFSZ, SIG_IGN);

  application = mw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
