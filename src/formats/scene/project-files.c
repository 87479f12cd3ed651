#include "formats/scene/project-files.h"

#include "core/files.h"

char *
mw_reading_find_project_folder (const MwReading *reading, const char *name)
{
  g_autofree char *path = reading->source.path != NULL && !g_str_equal (reading->source.path, "-")
                              ? mw_file_dup_real_path (reading->source.path)
                              : NULL;

  while (path != NULL && !g_str_equal (path, G_DIR_SEPARATOR_S)) {
    char *folder = g_path_get_dirname (path);
    g_autofree char *entry = g_build_filename (folder, name, NULL);

    g_free (path);
    path = folder;
    if (g_file_test (entry, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&path);
  }
  return NULL;
}

gboolean
mw_project_folder_has (const char *folder, const char *path)
{
  return folder != NULL && mw_file_is_within (path, folder) &&
         g_file_test (path, G_FILE_TEST_IS_REGULAR);
}
