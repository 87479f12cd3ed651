#include "model/state.h"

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

  *path = mw_state_dup_path (name);
  g_key_file_load_from_file (file, *path, G_KEY_FILE_KEEP_COMMENTS, NULL);
  return file;
}

static char *
fingerprint (const MwLevel *level)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  g_autofree guint8 *kinds = g_malloc (level->cols);

  for (int row = 0; row < level->rows; row++) {
    mw_level_get_row (level, row, kinds);
    g_checksum_update (checksum, kinds, level->cols);
  }
  return g_strdup_printf ("%dx%d-%s", level->rows, level->cols, g_checksum_get_string (checksum));
}

static gint64
recall_time (const char *group)
{
  g_autofree char *text = mw_state_recall ("best-times", group, "milliseconds");
  gint64 best;

  return text != NULL && g_ascii_string_to_signed (text, 10, 0, G_MAXINT64, &best, NULL) ? best
                                                                                         : -1;
}

char *
mw_state_dup_path (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), "mazewright", name, NULL);
}

char *
mw_state_recall (const char *topic, const char *group, const char *key)
{
  g_autofree char *path = NULL;
  g_autoptr (GKeyFile) file = load (topic, &path);
  g_autofree char *escaped = escape_group (group);

  return g_key_file_get_string (file, escaped, key, NULL);
}

void
mw_state_remember (const char *topic, const char *group, const char *key, const char *value)
{
  g_autofree char *path = NULL;
  g_autoptr (GKeyFile) file = load (topic, &path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *escaped = escape_group (group);

  g_key_file_set_string (file, escaped, key, value);
  g_mkdir_with_parents (folder, 0700);
  g_key_file_save_to_file (file, path, NULL);
}

gint64
mw_state_record_time (const MwLevel *level, gint64 milliseconds)
{
  g_autofree char *group = fingerprint (level);
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, milliseconds);
  gint64 best = recall_time (group);

  if (best < 0 || milliseconds < best)
    mw_state_remember ("best-times", group, "milliseconds", text);
  return best;
}

gint64
mw_state_get_best_time (const MwLevel *level)
{
  g_autofree char *group = fingerprint (level);

  return recall_time (group);
}
