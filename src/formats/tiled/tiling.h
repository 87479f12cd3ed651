/* The tile layers of a map, cut to the level's cells, and what they teach about tiling another. */
#pragma once

#include "formats/patch/art.h"
#include "formats/patch/cast.h"
#include "formats/tiled/building.h"
#include "formats/tiled/wang.h"

typedef struct {
  guint layer;
  /* Row by row, with their flips. */
  guint32 *gids;
  /* Whether its tiles go by the walls. Those of a backdrop do not, and stay. */
  gboolean follows_walls;

  /*< private >*/
  MwArt *art;
  MwWang *wang;
  /* From a GID to its MwCode, and from each of those to its count. */
  GHashTable *codes;
  GHashTable *counts;
} MwTileLayer;

typedef struct {
  const MwTiledAnatomy *anatomy;
  MwRelief *relief;
  /* Of MwTileLayer. */
  GArray *layers;
} MwTiling;

/* Whether any of its tiles means that. */
gboolean mw_tile_layer_has (const MwTileLayer *self, MwCode code);

MwTiling *mw_tiling_new (const MwTiledAnatomy *anatomy);
void mw_tiling_free (MwTiling *self);

/* A layer's carrier is its place in the map. */
void mw_tiling_count (const MwTiling *self, MwCast *cast);
/* For each of the layers, its GIDs for the level after the edit. Sets the cells that are @guessed.
 */
GPtrArray *mw_tiling_retile (MwTiling *self, MwCast *cast, MwGrid *guessed);

/* The level's cell under a chunk's first tile. */
MwCell mw_tiling_locate_chunk (const MwTiledAnatomy *anatomy, const MwChunk *chunk);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTiling, mw_tiling_free)
