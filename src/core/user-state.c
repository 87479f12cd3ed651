#include "core/user-state.h"

#include "core/file-writing.h"

/* Any string, such as a path, may name a group, but a key file allows few characters there. */
static char *
escape_group (const char *group)
{
  return g_uri_escape_string (group, "/ ", FALSE);
}

static GKeyFile *
load (const char *topic, char **path)
{
  g_autofree char *name = g_strconcat (topic, ".ini", NULL);
  GKeyFile *file = g_key_file_new ();

  *path = mw_user_state_dup_path (name);
  g_key_file_load_from_file (file, *path, G_KEY_FILE_KEEP_COMMENTS, NULL);
  return file;
}

char *
mw_user_state_dup_path (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), "mazewright", name, NULL);
}

char *
mw_user_state_recall (const char *topic, const char *group, const char *key)
{
  g_autofree char *path = NULL;
  g_autoptr (GKeyFile) file = load (topic, &path);
  g_autofree char *escaped = escape_group (group);

  return g_key_file_get_string (file, escaped, key, NULL);
}

void
mw_user_state_remember (const char *topic, const char *group, const char *key, const char *value)
{
  g_autofree char *path = NULL;
  g_autoptr (GKeyFile) file = load (topic, &path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *escaped = escape_group (group);
  g_autoptr (GBytes) contents = NULL;
  gsize length;
  char *text;

  g_key_file_set_string (file, escaped, key, value);
  text = g_key_file_to_data (file, &length, NULL);
  contents = g_bytes_new_take (text, length);
  g_mkdir_with_parents (folder, 0700);
  mw_file_write (path, contents, NULL);
}
