/* The files of maze tools that list rooms: pyamaze's CSV, micromouse .num and .maz, and hex digits
 * with the entry and exit below. */
#pragma once

#include "formats/reading.h"

gboolean mw_room_tools_recognise (const MwReading *reading);
gboolean mw_room_tools_read (MwReading *reading, GError **error);
