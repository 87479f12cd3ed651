#pragma once

#include "formats/patch/patch.h"

/* Patches the tile layers and objects of a map in XML or JSON. */
gboolean mw_tiled_patch (MwPatch *patch, GError **error);
