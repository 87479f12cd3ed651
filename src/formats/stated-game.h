/* The game options and times that an export states for the game to read. */
#pragma once

#include "formats/format.h"

/* Sets the options in force, and returns a bit for each MwGameOption that a file should state. A
 * plain maze under the defaults has none. The ghosts' count is stated only if it is not that of the
 * pins, so that it cannot go stale. */
guint mw_stated_game_list (const MwLevel *level, const MwGameOptions *project, MwGameOptions *game);

/* What an export states becomes the level's own, unless its project says the same. Other programs'
 * files may mean anything by these names, so call it for exports alone. */
void mw_stated_game_take (MwReading *reading, const char *name, const char *value);

/* The record and the three medals. */
#define MW_N_STATED_TIMES (1 + MW_N_MEDALS)
/* As Tiled's properties. Ends with NULL. */
extern const char *const mw_stated_time_names[];

/* The writing's record, or else one that is found now and is @owned. */
const MwRecord *mw_writing_get_record (const MwWriting *writing, const MwLevel *level,
                                       MwRecord **owned);
/* One of those times of a record that was found, in seconds to a thousandth. */
char *mw_stated_time_dup (const MwRecord *record, int index);
