/* Tiled's maps, in XML and in JSON. */
#pragma once

#include "formats/format.h"

gboolean mw_tmx_recognise (const MwReading *reading);
gboolean mw_tmj_recognise (const MwReading *reading);
gboolean mw_tiled_read (MwReading *reading, GError **error);

gboolean mw_tiled_patch (MwPatch *patch, GError **error);
void mw_tiled_prepare_copy (const MwNode *root, MwTreeEdit *edit, GPtrArray *needed,
                            GPtrArray *mentioned);

GBytes *mw_tmx_write (const MwLevel *level, const MwWriting *writing, GError **error);
GBytes *mw_tmj_write (const MwLevel *level, const MwWriting *writing, GError **error);
/* The tileset's image, for beside the map; or NULL if one is there, since the game's artist may
 * have redrawn it. */
GBytes *mw_tiled_draw_tileset (const MwWriting *writing, char **path);
