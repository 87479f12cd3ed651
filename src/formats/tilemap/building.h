/* Makes a level of a loaded map. */
#pragma once

#include "formats/tilemap/walls.h"

/* A map, and how it was read. */
struct MwMapReading {
  MwTileMap *map;
  MwMapSurvey survey;
  MwNaming naming;
};

/* Takes the map, and sets its reading's level and symbols. The reading keeps the map if its options
 * ask for that. */
gboolean mw_tile_map_build_level (MwTileMap *map, GError **error);

/* What a tile, which is not 0, would be read as in a layer. */
MwMeaning mw_map_reading_judge_tile (const MwMapReading *self, guint layer, guint32 gid);

/* Whether it has only Mazewright's own tiles. */
gboolean mw_tile_map_is_export (const MwTileMap *map);
