/* Unity's text scenes and prefabs that have a Tilemap. */
#pragma once

#include "formats/format.h"

gboolean mw_unity_recognise (const MwReading *reading);
gboolean mw_unity_read (MwReading *reading, GError **error);
gboolean mw_unity_patch (MwPatch *patch, GError **error);
