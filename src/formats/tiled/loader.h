/* What load.c and load-tileset.c share while a map and the files that it refers to are loaded. */
#pragma once

#include "formats/tiled/parts.h"
#include "formats/tilemap/map.h"

typedef struct {
  MwTileMap *map;
  /* Of the file that is being loaded, from the map's. It is empty for the map itself. */
  const char *folder;
  int n_neighbours;
  GError *conflict;
} MwTiledLoader;

/* Lists a file that the present one needs, and returns its path; NULL for NULL. */
char *mw_tiled_loader_locate (MwTiledLoader *self, const char *reference);
void mw_tiled_loader_read_properties (MwTiledLoader *self, MwProperties *properties,
                                      const MwNode *list, const MwNode *types);

/* Calls @func with the root of a file that the present one refers to. A map is read as well as it
 * can be without that, with a note. */
typedef void (*MwTiledLoadFunc) (MwTiledLoader *self, const MwNode *root, gpointer target);
void mw_tiled_loader_follow (MwTiledLoader *self, const char *reference, const char *tag,
                             MwTiledLoadFunc func, gpointer target);

/* From the tileset itself, or the file that it names. */
void mw_tiled_loader_read_tileset (MwTiledLoader *self, const MwNode *node, MwTileset *tileset);

/* As 0xRRGGBB; -1 for NULL. */
int mw_tiled_parse_colour (const char *text);
/* A list in JSON, or a text with commas and spaces between in XML. */
GArray *mw_tiled_parse_numbers (const MwNode *node);
