/* Maps of the Moving AI pathfinding benchmarks. */
#pragma once

#include "formats/reading.h"

gboolean mw_movingai_recognise (const MwReading *reading);
gboolean mw_movingai_read (MwReading *reading, GError **error);
