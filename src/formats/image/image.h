/* Pictures of mazes: PNG, BMP, GIF and JPEG. */
#pragma once

#include "formats/reading.h"

gboolean mw_image_recognise (const MwReading *reading);
gboolean mw_image_read (MwReading *reading, GError **error);
