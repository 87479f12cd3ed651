/* Chooses tiles by a Wang set, if a layer's walls are drawn with one. Tiled does not say which
 * colour is wall, or how corners are meant, so this takes the reading that the layer agrees with.
 */
#pragma once

#include "formats/tilemap/map.h"
#include "solve/layout/terrain.h"

typedef struct MwWang MwWang;

/* @gids has one for each cell of the @terrain. NULL if no set fits them. */
MwWang *mw_wang_new (const MwTileMap *map, const MwTerrain *terrain, const guint32 *gids);
void mw_wang_free (MwWang *self);

gboolean mw_wang_has (const MwWang *self, guint32 gid);
/* The tile for a shape: @current if that fits, or 0 if the set has none. */
guint32 mw_wang_choose (const MwWang *self, MwShape shape, guint32 current);
