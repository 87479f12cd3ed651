/* An arcade map often has empty rows above and below its maze, for the score and the lives. */
#pragma once

#include "core/level.h"

/* The rows between those margins; empty for a level that has none. */
MwRect mw_playfield_find (const MwLevel *level);
/* Puts a @variant into the @box, and locks the margins with the walls along them. */
void mw_playfield_replace (MwLevel *level, MwRect box, const MwLevel *variant);
