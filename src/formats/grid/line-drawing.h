/* Mazes drawn with +--+, o---o or box-drawing characters, whose walls lie between the rooms. */
#pragma once

#include "formats/reading.h"

/* @lines is an array of MwSpan that holds nothing but the drawing. */
gboolean mw_line_drawing_detect (const GArray *lines);
/* Whether the options give a line's character a meaning, and so make it a cell. */
gboolean mw_line_drawing_is_ruled_out (const MwReadOptions *options);

/* R by C rooms become 2R+1 by 2C+1 cells. */
gboolean mw_line_drawing_split (MwReading *reading, const GArray *lines, MwSheet *sheet,
                                GError **error);
