/* The game options that an export states for the game to read. */
#pragma once

#include "formats/format.h"

/* Sets the options in force, and returns a bit for each MwGameOption that a file should state. A
 * plain maze under the defaults has none. The ghosts' count is stated only if it is not that of the
 * pins, so that it cannot go stale. */
guint mw_stated_game_list (const MwLevel *level, const MwGameOptions *project, MwGameOptions *game);

/* What an export states becomes the level's own, unless its project says the same. Other programs'
 * files may mean anything by these names, so call it for exports alone. */
void mw_stated_game_take (MwReading *reading, const char *name, const char *value);
