/* A Tiled map, as both its XML and its JSON describe it. */
#pragma once

#include "formats/grid/map-objects.h"

/* In all layers together. Each takes four bytes. */
#define MW_TILED_MAX_TILES (64 << 20)

/* The top four bits of a GID flip and turn its tile. */
#define MW_TILED_GID_MASK 0x0fffffffU

/* What the name, class and properties of a tile or object say about it. */
typedef struct {
  gboolean is_solid;
  gboolean is_pin;
  MwRole role;
} MwTraits;

typedef struct {
  guint layer;
  MwRect area;
  guint32 *gids;
} MwChunk;

/* In pixels. */
typedef struct {
  char *name;
  char *class_name;
  MwTraits traits;
  guint32 gid;
  double x;
  double y;
  double width;
  double height;
  double rotation;
} MwTiledObject;

typedef struct {
  MwReading *reading;
  double width;
  double height;
  double tile_width;
  double tile_height;
  gboolean is_infinite;
  /* The tile layers' names are the reading's `layers`. */
  GArray *chunks;
  gint64 n_tiles;
  GArray *objects;
  /* From a GID to its MwTraits. */
  GHashTable *tiles;
  /* Key, value, key, value… */
  GPtrArray *keys;
  /* The properties "mazewright" and "wrap", of a map that states fixtures. */
  double version;
  char *wrap;
  /* A tileset or template may not refer to further files. */
  gboolean is_in_neighbour;
  int n_neighbours;
} MwTiledMap;

MwTiledMap *mw_tiled_map_new (MwReading *reading);
void mw_tiled_map_free (MwTiledMap *self);

/* Checks the orientation and the sizes, once those are filled in. */
gboolean mw_tiled_map_check (MwTiledMap *self, const char *orientation, GError **error);

/* Returns the chunk's cleared tiles, or NULL. The numbers are as the file gives them. */
MwChunk *mw_tiled_map_add_chunk (MwTiledMap *self, double x, double y, double width, double height,
                                 GError **error);
MwTiledObject *mw_tiled_map_add_object (MwTiledMap *self, const char *template_name);
void mw_tiled_object_name (MwTiledObject *self, const char *name, const char *class_name);
MwTraits *mw_tiled_map_get_tile (MwTiledMap *self, double gid);
void mw_tiled_map_add_key (MwTiledMap *self, const char *name, const char *value);
void mw_tiled_map_load_tileset (MwTiledMap *self, const char *source, double first_gid);

void mw_traits_add_class (MwTraits *self, const char *name);
void mw_traits_add_property (MwTraits *self, const char *name, const char *value);

/* chunk.c: fills in the tiles from CSV or base64. @compression may be NULL. */
gboolean mw_chunk_decode (MwChunk *self, MwReading *reading, char *text, const char *encoding,
                          const char *compression, GError **error);
gboolean mw_chunk_check_count (const MwChunk *self, MwReading *reading, gsize count,
                               GError **error);

/* xml.c and json.c: read a map, or with a @first_gid a tileset, or a template into the last object.
 */
gboolean mw_tiled_parse_xml (MwTiledMap *map, GBytes *text, double first_gid, GError **error);
gboolean mw_tiled_parse_json (MwTiledMap *map, GBytes *text, double first_gid, GError **error);

/* fixtures.c: the kind of fixture that an object is, or -1; and those objects, given with their
 * cells as MwFixtures whose name is the object's. */
int mw_tiled_map_get_fixture_kind (const MwTiledMap *map, const MwTiledObject *object);
gboolean mw_tiled_map_place_fixtures (const MwTiledMap *map, const GArray *objects, GError **error);

/* walls.c: sets the reading's level. */
gboolean mw_tiled_map_build_level (MwTiledMap *map, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTiledMap, mw_tiled_map_free)
