#pragma once

#include "core/level.h"

/* The same text for two levels that play alike, whatever their names, formats and notes. */
char *mw_level_dup_fingerprint (const MwLevel *level);
