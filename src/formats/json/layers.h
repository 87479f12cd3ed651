/* The grids of the same size beside a level's own. A game may move by one and draw from another. */
#pragma once

#include "formats/patch/patch.h"
#include "solve/layout/terrain.h"

/* Redraws those that go by the walls, once the plan is made. The layers from @first_index on are
 * theirs. */
gboolean mw_json_layers_patch (MwPatch *patch, int first_index, GError **error);
/* Adds what they show to @use. */
void mw_json_layers_study (const MwReading *model, MwArtUse *use);
