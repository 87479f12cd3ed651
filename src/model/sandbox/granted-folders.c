#include "model/sandbox/granted-folders.h"

#include <glib/gstdio.h>

#include "campaign/level-files.h"
#include "core/files.h"
#include "core/user-state.h"

#define TOPIC "sandbox"
/* Each is searched whenever a file is opened. */
#define MOST_FOLDERS 16

typedef struct {
  char *path;
  GPtrArray *folders;
  /* Whether the designer has said that it is there. */
  gboolean is_expected;
  char *found;
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  g_free (search->path);
  g_ptr_array_unref (search->folders);
  g_free (search->found);
  g_free (search);
}

/* The latest first. */
static GPtrArray *
list_folders (void)
{
  g_autofree char *text = mw_user_state_recall (TOPIC, "granted", "folders");
  g_auto (GStrv) uris = g_strsplit (text != NULL ? text : "", " ", -1);
  GPtrArray *folders = g_ptr_array_new_with_free_func (g_free);

  for (char **uri = uris; *uri != NULL; uri++) {
    char *folder = g_filename_from_uri (*uri, NULL, NULL);

    if (folder != NULL)
      g_ptr_array_add (folders, folder);
  }
  return folders;
}

/* By name alone, since it is by name that the neighbours are looked for. */
static gboolean
is_reached_through (const char *path, const char *folder)
{
  return g_str_has_prefix (path, folder) && strchr ("/", path[strlen (folder)]) != NULL;
}

/* The portal gives each view of a file an inode of its own, but passes on the times. No copy can
 * keep the time of the last change of status, which tells a file from that of another checkout. */
static gboolean
has_same_times (const char *path, const char *other)
{
  GStatBuf a;
  GStatBuf b;

  return g_stat (path, &a) == 0 && g_stat (other, &b) == 0 &&
         a.st_mtim.tv_sec == b.st_mtim.tv_sec && a.st_mtim.tv_nsec == b.st_mtim.tv_nsec &&
         a.st_ctim.tv_sec == b.st_ctim.tv_sec && a.st_ctim.tv_nsec == b.st_ctim.tv_nsec;
}

static gboolean
has_same_contents (const char *path, const char *other)
{
  g_autoptr (GBytes) b = mw_file_read_regular (other, NULL, NULL);
  g_autoptr (GBytes) a = b != NULL ? mw_file_read_regular (path, NULL, NULL) : NULL;

  return a != NULL
             ? g_bytes_equal (a, b)
             : g_file_test (path, G_FILE_TEST_IS_DIR) && g_file_test (other, G_FILE_TEST_IS_DIR);
}

/* NULL if there are several, since edits must never go into a twin. */
static char *
search_folder (const Search *search, const char *folder)
{
  g_autofree char *name = g_path_get_basename (search->path);
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) parents = mw_level_files_walk (folder, levels);
  g_autoptr (GPtrArray) same = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) alike = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *matches;

  for (guint i = 0; i < parents->len; i++) {
    g_autofree char *path = g_build_filename (parents->pdata[i], name, NULL);
    GPtrArray *list = has_same_times (search->path, path) ? same : alike;

    if ((list == same || search->is_expected) && has_same_contents (search->path, path))
      g_ptr_array_add (list, g_steal_pointer (&path));
  }
  matches = same->len > 0 ? same : alike;
  return matches->len == 1 ? g_ptr_array_steal_index (matches, 0) : NULL;
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  gsize longest = 0;

  for (guint i = 0; i < search->folders->len; i++) {
    const char *folder = search->folders->pdata[i];
    g_autofree char *path = is_reached_through (search->path, folder)
                                ? g_strdup (search->path)
                                : search_folder (search, folder);
    gsize length = path != NULL ? strlen (mw_file_get_name_below (folder, path)) + 1 : 0;

    if (length > longest) {
      longest = length;
      g_free (search->found);
      search->found = g_steal_pointer (&path);
    }
  }
  g_task_return_boolean (task, TRUE);
}

/* Takes what the @search holds. */
static void
start_search (Search search, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, data);

  g_task_set_task_data (task, g_memdup2 (&search, sizeof search), search_free);
  if (search.folders->len > 0)
    g_task_run_in_thread (task, search_in_thread);
  else
    g_task_return_boolean (task, TRUE);
}

static gboolean
has_neighbours (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *own_name = g_path_get_basename (path);
  g_autoptr (GDir) listing = g_dir_open (parent, 0, NULL);

  /* The portal does let a program keep temporary files there. */
  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    if (name[0] != '.' && !g_str_equal (name, own_name))
      return TRUE;
  return FALSE;
}

gboolean
mw_granted_is_alone (const char *path)
{
  g_autoptr (GPtrArray) folders = NULL;

  if (!mw_file_is_granted_alone () || has_neighbours (path))
    return FALSE;
  folders = list_folders ();
  for (guint i = 0; i < folders->len; i++)
    if (is_reached_through (path, folders->pdata[i]))
      return FALSE;
  return TRUE;
}

void
mw_granted_add_folder (const char *folder)
{
  g_autoptr (GPtrArray) folders = NULL;
  g_autoptr (GString) text = NULL;

  if (!mw_file_is_granted_alone ())
    return;
  folders = list_folders ();
  text = g_string_new (NULL);
  g_ptr_array_insert (folders, 0, g_strdup (folder));
  for (guint i = 0; i < MIN (folders->len, MOST_FOLDERS); i++) {
    g_autofree char *uri = g_filename_to_uri (folders->pdata[i], NULL, NULL);

    if (uri != NULL && (i == 0 || !g_str_equal (folders->pdata[i], folder)))
      g_string_append_printf (text, "%s ", uri);
  }
  mw_user_state_remember (TOPIC, "granted", "folders", g_strchomp (text->str));
}

void
mw_granted_find_async (const char *path, GAsyncReadyCallback callback, gpointer data)
{
  start_search ((Search){ g_strdup (path),
                          mw_file_is_granted_alone () ? list_folders () : g_ptr_array_new () },
                callback, data);
}

void
mw_granted_find_within_async (const char *folder, const char *path, GAsyncReadyCallback callback,
                              gpointer data)
{
  GPtrArray *folders = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (folders, g_strdup (folder));
  start_search ((Search){ g_strdup (path), folders, TRUE }, callback, data);
}

char *
mw_granted_find_finish (GAsyncResult *result)
{
  const Search *search = g_task_get_task_data (G_TASK (result));

  g_task_propagate_boolean (G_TASK (result), NULL);
  return g_strdup (search->found != NULL || search->is_expected ? search->found : search->path);
}
