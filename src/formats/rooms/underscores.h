/* Mazes drawn with _ and |, a line of text for each row of rooms. @lines is an array of MwSpan. */
#pragma once

#include "formats/reading.h"

gboolean mw_underscores_detect (const GArray *lines);
gboolean mw_underscores_read (MwReading *reading, const GArray *lines, GError **error);
