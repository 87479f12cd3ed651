#include "app/window/title.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/project/project.h"
#include "model/sandbox/granted-folders.h"

static gboolean
title_to_window_title (GBinding *binding, const GValue *title, GValue *to, gpointer data)
{
  g_value_take_string (to, g_strconcat (g_value_get_string (title), " – Mazewright", NULL));
  return TRUE;
}

static char *
describe_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *home = g_strconcat (g_get_home_dir (), "/", NULL);
  g_autofree char *shortened = g_str_has_prefix (path, home)
                                   ? g_strconcat ("~", folder + strlen (g_get_home_dir ()), NULL)
                                   : NULL;

  return g_filename_display_name (shortened != NULL ? shortened : folder);
}

/* In a sandbox, the way to the folder says nothing, but what is out of sight matters. */
static char *
describe_place (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_filename_display_basename (folder);
  g_autofree char *project = NULL;

  if (!mw_file_is_granted_alone ())
    return describe_folder (path);
  project = mw_project_locate (folder);
  if (project != NULL)
    return g_steal_pointer (&name);
  return mw_granted_is_alone (path) ? g_strdup (_ ("Opened alone: no mazewright.ini applies"))
                                    /* Translators: %s is a folder. */
                                    : g_strdup_printf (_ ("%s · No mazewright.ini in sight"), name);
}

static gboolean
path_to_subtitle (GBinding *binding, const GValue *path, GValue *to, gpointer data)
{
  g_value_take_string (to, g_value_get_string (path) != NULL
                               ? describe_place (g_value_get_string (path))
                               : g_strdup (""));
  return TRUE;
}

GBindingGroup *
mw_title_bind (GtkWindow *window, AdwWindowTitle *title)
{
  GBindingGroup *bindings = g_binding_group_new ();

  g_binding_group_bind (bindings, "title", title, "title", 0);
  g_binding_group_bind_full (bindings, "title", window, "title", 0, title_to_window_title, NULL,
                             NULL, NULL);
  g_binding_group_bind_full (bindings, "path", title, "subtitle", 0, path_to_subtitle, NULL, NULL,
                             NULL);
  return bindings;
}
