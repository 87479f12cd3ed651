#pragma once

#include <glib.h>

/* Appends the path of every .maze file under @folder to @paths, sorted. A folder that cannot be
 * listed is appended itself, so that reading it reports the cause. Links to folders are not
 * followed. */
void mw_folder_find_levels (const char *folder, GPtrArray *paths);
