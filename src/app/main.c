#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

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
#ifdef __GLIBC__
  /* Else glibc raises this as it goes, and each worker thread keeps the most that it ever used. */
  mallopt (M_MMAP_THRESHOLD, 1 << 20);
#endif

  application = mw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
