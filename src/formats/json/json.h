/* A JSON object with a grid under some key, and perhaps a name, markers and pins beside it. */
#pragma once

#include "formats/format.h"

gboolean mw_json_recognise (const MwReading *reading);
gboolean mw_json_read (MwReading *reading, GError **error);
