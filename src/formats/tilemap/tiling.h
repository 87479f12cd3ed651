/* The tile layers of a map, cut to the level's cells, and what they teach about tiling another. */
#pragma once

#include "formats/patch/value-layer.h"
#include "formats/tilemap/building.h"

typedef struct {
  const MwMapReading *reading;
  MwTerrain *terrain;
  /* Of MwValueLayer, each with its layer's index in the map. The GIDs have their flips. */
  GPtrArray *layers;

  /*< private >*/
  GPtrArray *sources;
} MwTiling;

MwTiling *mw_tiling_new (const MwMapReading *reading);
void mw_tiling_free (MwTiling *self);

void mw_tiling_add_to_plan (MwTiling *self, MwPlan *plan);
/* For each of the layers, its GIDs for the edited level. Sets the cells that are @guessed. */
GPtrArray *mw_tiling_retile (MwTiling *self, MwPlan *plan, MwGrid *guessed, GError **error);

/* The same for one of them, with the edited level's terrain. */
guint32 *mw_tiling_retile_layer (MwTiling *self, guint index, MwPlan *plan, const MwTerrain *after,
                                 MwGrid *guessed, GError **error);

/* Copies the tiles that two rectangles share. Each array has its own, row by row. */
void mw_tiles_copy (guint32 *to, MwRect to_area, const guint32 *from, MwRect from_area);

/* The level's cell under a chunk's first tile. */
MwCell mw_map_reading_locate_chunk (const MwMapReading *self, const MwChunk *chunk);
/* A layer's GID for each of the level's cells. */
guint32 *mw_map_reading_gather_tiles (const MwMapReading *self, guint layer);
/* Its code and its identity. */
MwValueInfo mw_map_reading_describe_tile (const MwMapReading *self, guint layer, guint32 gid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTiling, mw_tiling_free)
