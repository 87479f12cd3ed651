#pragma once

#include "formats/patch/patch.h"

/* Patches the IntGrid and the entities of a level. */
gboolean mw_ldtk_patch (MwPatch *patch, GError **error);
