#pragma once

#include "formats/tiled/map.h"

/* Sets the reading's level and symbols. */
gboolean mw_tiled_map_build_level (MwTiledMap *map, GError **error);
