/* What the name, class and properties of a tile or object say about it. */
#pragma once

#include "formats/grid/map-objects.h"
#include "formats/tilemap/map.h"

typedef struct {
  /* A property says that it is, or that it is not. */
  gboolean is_solid;
  gboolean is_hollow;
  /* It has a collision shape, and is nothing else. */
  gboolean has_shape;
  /* A pin, whatever its name says. */
  gboolean is_pin;
  /* A property says so, which makes a treat a power pellet. */
  gboolean is_big;
  MwRole role;
} MwTraits;

/* The one with the largest first GID that is not above @gid; or NULL. */
const MwTileset *mw_tile_map_find_tileset (const MwTileMap *map, guint32 gid);
/* Of a tile object; else NULL. */
const MwTileset *mw_map_object_get_tileset (const MwTileMap *map, const MwMapObject *object);

/* Its name, else its class, else NULL. */
const char *mw_map_object_get_name (const MwMapObject *object);
/* The same for tiles that have one class and the same properties. It is 0 if those say no more than
 * whether the tile is a wall. */
guint32 mw_tile_map_identify_tile (const MwTileMap *map, guint32 gid);

MwTraits mw_traits_of_tile (const MwTileMap *map, guint32 gid);
/* Its own properties count over its template's, and those over its tile's. */
MwTraits mw_traits_of_object (const MwTileMap *map, const MwMapObject *object);

/* A plain one if the map says nothing about it. */
const MwTile *mw_tile_map_find_tile (const MwTileMap *map, guint32 gid);
MwTileImage mw_tile_map_find_picture (const MwTileMap *map, guint32 gid);
