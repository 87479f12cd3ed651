/* Text scenes of Godot 3 and 4. */
#pragma once

#include "formats/format.h"

gboolean mw_godot_recognise (const MwReading *reading);
gboolean mw_godot_read (MwReading *reading, GError **error);
gboolean mw_godot_patch (MwPatch *patch, GError **error);
void mw_godot_adapt_copy (const MwSource *source, const char *path, GArray *splices);
