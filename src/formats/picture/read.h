/* Pictures of mazes: PNG, BMP, GIF and JPEG. */
#pragma once

#include "formats/reading.h"

gboolean mw_picture_recognise (const MwReading *reading);
gboolean mw_picture_read (MwReading *reading, GError **error);
