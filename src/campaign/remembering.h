/* Writes settings into the project's file that governs a level, or a new one beside the level. All
 * other lines stay. */
#pragma once

#include "formats/reading.h"

/* That file, whether or not it is there. */
char *mw_project_choose_path (const char *level_path);

/* The options of a @reading that has been run. `files` is made to name the level. */
gboolean mw_project_remember (const MwReading *reading, GError **error);
/* Where the @level's ghosts are. */
gboolean mw_project_remember_ghost_homes (const char *level_path, const MwLevel *level,
                                          GError **error);
gboolean mw_project_remember_game (const char *level_path, const MwGameOptions *game,
                                   GError **error);
