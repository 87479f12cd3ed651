/* Patches a grid in which each value is a room, and its bits are the walls. */
#pragma once

#include "formats/patch/patch.h"
#include "solve/layout/terrain.h"

gboolean mw_room_patch_is_for (const MwReading *model);
gboolean mw_room_patch (MwPatch *patch, GError **error);
void mw_room_patch_study (const MwReading *model, MwArtUse *use);
