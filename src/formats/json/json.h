/* A JSON object with a grid under some key, and perhaps a name, markers and pins beside it. */
#pragma once

#include "formats/format.h"

gboolean mw_json_recognise (const MwReading *reading);
gboolean mw_json_read (MwReading *reading, GError **error);

/* As mw_literal_locate_level(). The name is the key of its grid. */
MwSpan mw_json_locate_level (const MwReading *reading, guint index, MwSpan *name);
