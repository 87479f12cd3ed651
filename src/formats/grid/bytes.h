/* A binary file with a byte for each cell, and nothing else. */
#pragma once

#include "formats/format.h"

gboolean mw_bytes_recognise (const MwReading *reading);
gboolean mw_bytes_read (MwReading *reading, GError **error);
gboolean mw_bytes_patch (MwPatch *patch, GError **error);
