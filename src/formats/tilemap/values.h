/* What a legend calls a map's tiles. That is the GID, except in a scene, whose tiles have the
 * values that its engine gives them. If its layers have different tile sets, one value can be
 * several tiles, and "LAYER/VALUE" says which. */
#pragma once

#include "formats/tilemap/map.h"

/* The @gid may be 0, for the empty cell. */
char *mw_tile_map_dup_value (const MwTileMap *map, guint32 gid);
/* The GID that a value stands for in a layer, or 0. */
guint32 mw_tile_map_parse_value (const MwTileMap *map, guint layer, const char *value);
/* Whether the @legend names the tile itself. @meaning may be NULL. */
gboolean mw_tile_map_look_up (const MwTileMap *map, const MwLegend *legend, guint layer,
                              guint32 gid, MwMeaning *meaning);

/* Sorts GIDs by their values. For g_list_sort_with_data(), with the map. */
int mw_tile_map_compare_gids (gconstpointer a, gconstpointer b, gpointer data);
/* The GIDs that a layer of a scene can hold, in that order. */
GArray *mw_tile_map_list_scene_tiles (const MwTileMap *map, guint layer);
