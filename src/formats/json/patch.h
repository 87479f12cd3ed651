#pragma once

#include "formats/patch/patch.h"

/* Patches the grid, and the markers, treats and pins that stand beside it. */
gboolean mw_json_patch (MwPatch *patch, GError **error);
