/* Writes a level into an array of a program. */
#pragma once

#include "formats/patch/patch.h"

gboolean mw_literal_patch (MwPatch *patch, GError **error);
