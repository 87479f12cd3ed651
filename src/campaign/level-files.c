#include "campaign/level-files.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#include "campaign/level-order.h"
#include "core/error.h"
#include "core/files.h"
#include "formats/project/project.h"
#include "formats/project/sidecar.h"

static gboolean
is_level (const char *path, const char *name, const MwProject *project)
{
  /* macOS leaves a "._" file of attributes beside each file that it copies. */
  if (g_str_has_prefix (name, "._") || g_str_equal (name, MW_PROJECT_FILE) ||
      g_str_equal (name, MW_ORDER_FILE) || g_str_has_suffix (name, MW_SIDECAR_SUFFIX))
    return FALSE;
  return g_ascii_strcasecmp (mw_file_find_suffix (name), ".maze") == 0 ||
         (project != NULL && mw_project_takes (project, path));
}

static MwProject *
load_project (const char *folder, gboolean is_top, GPtrArray *paths)
{
  g_autofree char *path = mw_project_locate (folder);
  g_autofree char *own = g_build_filename (folder, MW_PROJECT_FILE, NULL);
  MwProject *project = path != NULL ? mw_project_load (path, &(int){ 0 }, NULL) : NULL;

  if (path != NULL && project == NULL && (is_top || g_file_test (own, G_FILE_TEST_EXISTS)))
    g_ptr_array_add (paths, g_steal_pointer (&path));
  return project;
}

void
mw_level_files_find (const char *folder, GPtrArray *paths)
{
  g_ptr_array_unref (mw_level_files_walk (folder, paths));
}

GPtrArray *
mw_level_files_walk (const char *folder, GPtrArray *paths)
{
  GPtrArray *folders = g_ptr_array_new_with_free_func (g_free);
  guint first = paths->len;

  g_ptr_array_add (folders, g_strdup (folder));
  for (guint i = 0; i < folders->len; i++) {
    g_autoptr (GDir) listing = g_dir_open (folders->pdata[i], 0, NULL);
    g_autoptr (MwProject) project = load_project (folders->pdata[i], i == 0, paths);
    const char *name;

    if (listing == NULL)
      g_ptr_array_add (paths, g_strdup (folders->pdata[i]));
    while (listing != NULL && (name = g_dir_read_name (listing)) != NULL) {
      g_autofree char *path = g_build_filename (folders->pdata[i], name, NULL);
      gboolean is_folder = g_file_test (path, G_FILE_TEST_IS_DIR);

      if (is_folder ? !g_file_test (path, G_FILE_TEST_IS_SYMLINK) : is_level (path, name, project))
        g_ptr_array_add (is_folder ? folders : paths, g_steal_pointer (&path));
    }
  }
  if (paths->len > first)
    qsort (paths->pdata + first, paths->len - first, sizeof (gpointer), mw_file_compare_paths);
  return folders;
}

gboolean
mw_level_files_check_any (const char *folder, guint count, GError **error)
{
  if (count == 0)
    g_set_error (
        error, MW_ERROR, MW_ERROR_INVALID,
        _ ("%s: there is no .maze file in this folder; “files” in mazewright.ini names others"),
        folder);
  return count > 0;
}

char *
mw_level_files_name (const char *folder, int index, int count)
{
  g_autofree char *highest = g_strdup_printf ("%02d", count);
  g_autofree char *name = g_strdup_printf ("level-%0*d.maze", (int) strlen (highest), index + 1);

  return g_build_filename (folder, name, NULL);
}

char *
mw_level_files_find_taken_name (const char *folder, int count)
{
  for (int i = 0; i < count; i++) {
    g_autofree char *path = mw_level_files_name (folder, i, count);

    if (g_file_test (path, G_FILE_TEST_EXISTS) || g_file_test (path, G_FILE_TEST_IS_SYMLINK))
      return g_steal_pointer (&path);
  }
  return NULL;
}

GPtrArray *
mw_level_files_list_numbered (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    if (g_regex_match_simple ("^level-\\d{1,8}\\.maze$", name, G_REGEX_RAW, 0))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, mw_file_compare_paths);
  return paths;
}

GPtrArray *
mw_level_files_name_next (const char *folder, int count)
{
  g_autoptr (GPtrArray) there = mw_level_files_list_numbered (folder);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  int n_digits = 2;
  int last = 0;

  for (guint i = 0; i < there->len; i++) {
    const char *digits = strrchr (there->pdata[i], '-') + 1;

    last = MAX (last, (int) g_ascii_strtoll (digits, NULL, 10));
    n_digits = MAX (n_digits, (int) strcspn (digits, "."));
  }
  for (int i = 0; i < count; i++) {
    g_autofree char *name = g_strdup_printf ("level-%0*d.maze", n_digits, last + i + 1);

    g_ptr_array_add (paths, there->len > 0 ? g_build_filename (folder, name, NULL)
                                           : mw_level_files_name (folder, i, count));
  }
  return paths;
}
