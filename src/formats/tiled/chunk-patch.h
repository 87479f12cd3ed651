/* Writes tiles back into a layer, in the encoding and layout that it has. */
#pragma once

#include "formats/patch/patch.h"
#include "formats/tiled/building.h"

/* @gids has one for each cell of the patch's level. */
gboolean mw_tiled_patch_chunks (MwPatch *patch, guint layer, const guint32 *gids, GError **error);
