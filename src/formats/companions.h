/* Files with a second grid for a level, which a legend names: "treat=file:dots.txt:1". Each is read
 * as an overlay. */
#pragma once

#include "formats/reading.h"

/* Adds what they hold to the level that the @reading has just found. */
gboolean mw_companions_read (MwReading *reading, GError **error);
/* Where a @companion's copy goes, for a copy of its level at @path. */
char *mw_companion_locate_copy (const MwReading *companion, const char *path);
