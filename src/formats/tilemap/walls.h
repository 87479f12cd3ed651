/* Decides which of a map's tiles and objects are walls, where no legend says. */
#pragma once

#include "formats/grid/naming.h"
#include "formats/tilemap/outline.h"
#include "formats/tilemap/traits.h"

typedef struct {
  gint64 n_tiles;
  /* Whether walls may come from it, and whether all its tiles or shapes are walls. */
  gboolean is_chosen;
  gboolean is_all_wall;
  /* What its name makes of things that have none. */
  MwRole role;
  /* The legend is not about its tiles. */
  gboolean is_backdrop;
} MwLayerUse;

typedef struct {
  const MwTileMap *map;
  /* The level's cells among the map's tiles, and the pixels by which its walls' layer is moved. */
  MwRect bounds;
  double x;
  double y;
  MwLayerUse *layers;
  /* From each GID of a tile layer to its count. */
  GHashTable *counts;
} MwMapSurvey;

gboolean mw_map_survey_init (MwMapSurvey *self, MwTileMap *map, GError **error);
void mw_map_survey_clear (MwMapSurvey *self);

gboolean mw_map_survey_choose_walls (MwMapSurvey *self, const MwNaming *naming, GError **error);

/* By how many cells a layer is moved against the level. */
MwCell mw_map_survey_get_shift (const MwMapSurvey *self, guint layer);
MwOutline mw_map_survey_get_outline (const MwMapSurvey *self, const MwMapObject *object);
