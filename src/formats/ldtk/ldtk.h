#pragma once

#include "formats/reading.h"

gboolean mw_ldtk_recognise (const MwReading *reading);
gboolean mw_ldtk_read (MwReading *reading, GError **error);
