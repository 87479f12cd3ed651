#pragma once

#include <glib.h>

/* Appends the path of every .maze file under @folder, and every file that a project names, to
 * @paths, sorted. A folder that cannot be listed and a project with a mistake are appended
 * themselves, so that reading them reports the cause. Links to folders are not followed. */
void mw_level_files_find (const char *folder, GPtrArray *paths);
/* The same, and returns the folders that it looked in. */
GPtrArray *mw_level_files_walk (const char *folder, GPtrArray *paths);

/* The path of level @index of @count in a folder, such as "level-01.maze", in file-name order. */
char *mw_level_files_name (const char *folder, int index, int count);

/* The first of those paths that is taken, or NULL. */
char *mw_level_files_find_taken_name (const char *folder, int count);

/* The files of that form that are in the folder, sorted. */
GPtrArray *mw_level_files_list_numbered (const char *folder);
/* Paths for @count levels that follow those. */
GPtrArray *mw_level_files_name_next (const char *folder, int count);

/* Fails if a folder has no levels: a gate that was pointed at the wrong one must not pass. */
gboolean mw_level_files_check_any (const char *folder, guint count, GError **error);
