#pragma once

#include "formats/format.h"

gboolean mw_tmx_recognise (const MwReading *reading);
gboolean mw_tmj_recognise (const MwReading *reading);
gboolean mw_tiled_read (MwReading *reading, GError **error);

GBytes *mw_tmx_write (const MwLevel *level, const MwWriting *writing, GError **error);
GBytes *mw_tmj_write (const MwLevel *level, const MwWriting *writing, GError **error);

/* Puts the tileset's image beside the map, unless one is there: the game's artist may have redrawn
 * it. */
gboolean mw_tiled_write_tileset (const MwWriting *writing, GError **error);
