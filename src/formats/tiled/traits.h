/* What the name, class and properties of a tile or object say about it. */
#pragma once

#include "formats/grid/map-objects.h"
#include "formats/tiled/map.h"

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
const MwTiledTileset *mw_tiled_find_tileset (const MwTiledMap *map, guint32 gid);
/* Of a tile object; else NULL. */
const MwTiledTileset *mw_tiled_object_get_tileset (const MwTiledMap *map,
                                                   const MwTiledObject *object);

MwTraits mw_traits_of_tile (const MwTiledMap *map, guint32 gid);
/* Its own properties count over its template's, and those over its tile's. */
MwTraits mw_traits_of_object (const MwTiledMap *map, const MwTiledObject *object);

/* Gives the @symbol the tile's picture, if it has one. */
void mw_tiled_find_picture (const MwTiledMap *map, guint32 gid, MwSymbol *symbol);
