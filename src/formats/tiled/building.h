/* Makes a level of a parsed map. */
#pragma once

#include "formats/tiled/walls.h"

/* A map, and how it was read. */
typedef struct {
  MwTiledMap *map;
  MwMapSurvey survey;
  MwNaming naming;
} MwTiledAnatomy;

/* Given the map, fills in the rest, and sets the reading's level and symbols. */
gboolean mw_tiled_anatomy_build_level (MwTiledAnatomy *anatomy, GError **error);
/* What a tile, which is not 0, would be read as in a layer. */
MwMeaning mw_tiled_anatomy_judge_tile (const MwTiledAnatomy *self, guint layer, guint32 gid);
void mw_tiled_anatomy_free (MwTiledAnatomy *self);

/* Whether it has only Mazewright's own tiles. */
gboolean mw_tiled_map_is_export (const MwTiledMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTiledAnatomy, mw_tiled_anatomy_free)
