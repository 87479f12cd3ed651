/* Mazes drawn with +--+, o---o or box-drawing characters, whose walls lie between the rooms. */
#pragma once

#include "formats/reading.h"

/* @lines is an array of MwSpan that holds nothing but the drawing. */
gboolean mw_line_drawing_detect (const MwReading *reading, const GArray *lines);

/* R by C rooms become 2R+1 by 2C+1 cells. */
gboolean mw_line_drawing_split (MwReading *reading, const GArray *lines, MwSheet *sheet,
                                GError **error);
