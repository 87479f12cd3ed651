/* A PuzzleScript game, whose sprites look like small levels. Only its LEVELS section holds levels,
 * and its LEGEND says what their symbols are. */
#pragma once

#include "formats/reading.h"

gboolean mw_puzzlescript_recognise (const MwReading *reading);
gboolean mw_puzzlescript_read (MwReading *reading, GError **error);
