/* Pictures of mazes: PNG, BMP, GIF, JPEG and SVG. */
#pragma once

#include "formats/reading.h"

gboolean mw_picture_recognise (const MwReading *reading);
gboolean mw_picture_read (MwReading *reading, GError **error);
