/* The map of a PICO-8 cartridge, with its sprites as tiles. A sprite's number is its GID. */
#pragma once

#include "formats/format.h"

gboolean mw_pico8_recognise (const MwReading *reading);
gboolean mw_pico8_read (MwReading *reading, GError **error);
gboolean mw_pico8_patch (MwPatch *patch, GError **error);
