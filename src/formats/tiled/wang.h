/* Chooses tiles by a Wang set, if a layer's walls are drawn with one. Tiled does not say which
 * colour is wall, or how corners are meant, so this takes the reading that the layer agrees with.
 */
#pragma once

#include "formats/patch/relief.h"
#include "formats/tiled/map.h"

typedef struct MwWang MwWang;

/* @gids has one for each cell of the @relief. NULL if no set fits them. */
MwWang *mw_wang_new (const MwTiledMap *map, const MwRelief *relief, const guint32 *gids);
void mw_wang_free (MwWang *self);

/* The tile for a shape: @current if that fits, or 0 if the set has none. */
guint32 mw_wang_choose (const MwWang *self, MwShape shape, guint32 current);
