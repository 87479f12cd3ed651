/* The files of an engine's project that a scene refers to. No other file is ever opened. */
#pragma once

#include "formats/reading.h"

/* The nearest folder above the reading's file that has an entry of that @name; or NULL. */
char *mw_reading_find_project_folder (const MwReading *reading, const char *name);

/* Whether it is a regular file in that @folder, with links resolved. */
gboolean mw_project_folder_has (const char *folder, const char *path);
