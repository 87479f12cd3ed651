/* Writes a level into a picture that has a colour for each cell. */
#pragma once

#include "formats/patch/patch.h"

gboolean mw_picture_patch (MwPatch *patch, GError **error);
