/* Ghosts that a game places in code. They become pins when a level is read, and are left out again
 * when it is written back, since its file never had them. */
#pragma once

#include "formats/reading.h"

/* The cells of the level's ghosts as in "14,13;14,14". */
char *mw_ghost_homes_of (const MwLevel *level);

/* Beside any pin that is on the cell. */
void mw_level_add_ghost (MwLevel *level, MwCell cell);

/* Adds them to the level that has been read. */
gboolean mw_ghost_homes_place (MwReading *reading, GError **error);
/* A copy of @level without those of the @model's game. NULL if they are not where that puts them.
 */
MwLevel *mw_ghost_homes_remove (const MwReading *model, const MwLevel *level, GError **error);
