/* Finds where the ghosts begin. Most games place them in code, so the walls often have to tell. */
#pragma once

#include "core/level.h"

/* The pen with its walls, or an empty rectangle. It may be gated, open, sealed or solid. */
MwRect mw_pen_find (const MwLevel *level);
/* Sets the cells of every pen in @kept. */
void mw_pen_mark (const MwLevel *level, MwGrid *kept);
