/* Says how a level wraps in the map's properties, as Mazewright's exports do. */
#pragma once

#include "formats/patch/patch.h"

void mw_tiled_patch_wrap (MwPatch *patch);
