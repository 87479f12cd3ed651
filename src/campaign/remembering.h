#pragma once

#include "formats/reading.h"

/* Writes the options of a @reading that has been run into its project's file, or a new one beside
 * the level, and has `files` name the level. All other lines stay. */
gboolean mw_project_remember (const MwReading *reading, GError **error);
