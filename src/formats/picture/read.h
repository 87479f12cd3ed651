/* Pictures of mazes: PNG, BMP, GIF, JPEG and SVG. */
#pragma once

#include "formats/reading.h"

gboolean mw_picture_recognise (const MwReading *reading);
/* One whose legend names colours, and which can so be written into. */
gboolean mw_picture_recognise_by_legend (const MwReading *reading);
gboolean mw_picture_read (MwReading *reading, GError **error);
