/* A Tiled map, as both its XML and its JSON describe it. Positions are in pixels. */
#pragma once

#include "formats/reading.h"

/* In all layers together. Each takes four bytes. */
#define MW_TILED_MAX_TILES (64 << 20)
/* The top four bits of a GID flip and turn its tile. */
#define MW_TILED_GID_MASK 0x0fffffffU

typedef struct {
  char *class_name;
  /* From a name to its value; NULL if there are none. */
  GHashTable *properties;
  gboolean has_shape;
  char *image;
} MwTiledTile;

/* A tile of a Wang set: its colours, clockwise from the top, of which 0 is none. */
typedef struct {
  int set;
  guint32 id;
  guint8 colours[8];
} MwWangTile;

typedef struct {
  guint32 first_gid;
  gboolean is_ours;
  /* The point of a tile object that its position gives, from 0 to 1. */
  double align_x;
  double align_y;
  double offset_x;
  double offset_y;
  /* From an id to its MwTiledTile. */
  GHashTable *tiles;

  char *image;
  double image_width;
  /* The colour that stands for none, as 0xRRGGBB, if it `has_mask`. */
  int mask;
  gboolean has_mask;
  double tile_width;
  double tile_height;
  double margin;
  double spacing;
  /* Of MwWangTile. */
  GArray *wang_tiles;
} MwTiledTileset;

typedef struct {
  gboolean has_tiles;
  gboolean is_hidden;
  /* With those of its groups. */
  double x;
  double y;
  double transparency;
  /* This and the other texts are set if the reading keeps its sheet. */
  MwSpan text;
} MwTiledLayer;

typedef struct {
  guint layer;
  MwRect area;
  guint32 *gids;
  /* The element that holds its tiles: in JSON, it may be the layer. */
  MwSpan text;
  /* Interned, or NULL. */
  const char *encoding;
  const char *compression;
} MwChunk;

typedef struct MwTiledObject MwTiledObject;

struct MwTiledObject {
  guint layer;
  /* It has been given the template's fields, but not its properties. May be NULL. */
  const MwTiledObject *template_object;
  char *name;
  char *class_name;
  GHashTable *properties;
  guint32 gid;
  /* That a template's GID counts in; else NULL. */
  const MwTiledTileset *tileset;
  double x;
  double y;
  double width;
  double height;
  double rotation;
  /* A polygon's x, y, x, y…; or NULL. */
  GArray *points;
  gboolean is_open_line;
  MwSpan text;
  /* What it was read as: a wall or gate on all that it covers, or else something on a cell. */
  MwMeaning meaning;
  gboolean is_area;
};

typedef struct {
  MwReading *reading;
  double width;
  double height;
  double tile_width;
  double tile_height;
  gboolean is_infinite;
  /* As 0xRRGGBB, or -1. */
  int background;
  MwSpan text;
  /* Of MwTiledLayer. Their names are the reading's `layers`. */
  GArray *layers;
  GArray *chunks;
  gint64 n_tiles;
  GArray *objects;
  /* In the order of their first GIDs, once the map is parsed. */
  GPtrArray *tilesets;
  /* Key, value, key, value… */
  GPtrArray *keys;
  /* The properties "mazewright" and "wrap", of a map that states fixtures. */
  double version;
  char *wrap;

  /*< private >*/
  GHashTable *templates;
  GHashTable *template_tilesets;
  int n_neighbours;
  GError *conflict;
} MwTiledMap;

/* What a file is parsed into: the map, unless it is a tileset or a template that the map refers to.
 */
typedef struct {
  MwTiledMap *map;
  MwTiledTileset *tileset;
  MwTiledObject *template_object;
  /* The file's folder, from the map's. */
  const char *folder;
  /* For JSON whose places are kept: see mw_json_locate(). */
  GHashTable *places;
} MwTiledTarget;

MwTiledMap *mw_tiled_map_new (MwReading *reading);
void mw_tiled_map_free (MwTiledMap *self);
gboolean mw_tiled_map_parse (MwTiledMap *self, GError **error);

/* For the parsers, which give numbers as the file does. */

/* Checks the orientation and the sizes, once those are filled in. */
gboolean mw_tiled_map_check (MwTiledMap *self, const char *orientation, GError **error);
void mw_tiled_map_add_layer (MwTiledMap *self, const char *name, MwTiledLayer layer);
/* To the last layer. Returns the chunk's cleared tiles, or NULL. */
MwChunk *mw_tiled_map_add_chunk (MwTiledMap *self, double x, double y, double width, double height,
                                 GError **error);
void mw_tiled_map_add_key (MwTiledMap *self, const char *name, const char *value);

/* Loads the one in the file @source; or without that, returns an empty one to fill in. */
MwTiledTileset *mw_tiled_add_tileset (const MwTiledTarget *target, double first_gid,
                                      const char *source);
MwTiledObject *mw_tiled_add_object (const MwTiledTarget *target, const char *template_name);
/* The path of a file that the target's refers to; NULL for NULL. */
char *mw_tiled_locate (const MwTiledTarget *target, const char *reference);

/* Each argument that is NULL changes nothing. */
void mw_tiled_tileset_describe (MwTiledTileset *self, const char *name, const char *alignment);
MwTiledTile *mw_tiled_tileset_get_tile (MwTiledTileset *self, double id);
void mw_tiled_tileset_add_wang_tile (MwTiledTileset *self, int set, double id,
                                     const GArray *colours);
void mw_tiled_tileset_set_mask (MwTiledTileset *self, const char *colour);
void mw_tiled_map_set_background (MwTiledMap *self, const char *colour);
void mw_tiled_set_text (char **field, const char *text);
void mw_tiled_object_set_gid (MwTiledObject *self, const MwTiledTarget *target, guint32 gid);
GArray *mw_tiled_object_begin_points (MwTiledObject *self, gboolean is_open_line);
void mw_tiled_set_property (GHashTable **properties, const char *name, const char *type,
                            const char *value);

/* chunk.c: fills in the tiles from CSV or base64. @compression may be NULL. */
gboolean mw_chunk_decode (MwChunk *self, MwReading *reading, char *text, const char *encoding,
                          const char *compression, GError **error);
/* As base64. */
char *mw_chunk_encode (const guint32 *gids, gsize count, const char *compression);
gboolean mw_chunk_check_count (const MwChunk *self, MwReading *reading, gsize count,
                               GError **error);

/* xml.c and json.c */
gboolean mw_tiled_parse_xml (const MwTiledTarget *target, GBytes *text, GError **error);
gboolean mw_tiled_parse_json (const MwTiledTarget *target, GBytes *text, GError **error);

/* fixtures.c: the kind of fixture that an object is, or -1; and those objects, given with their
 * cells as MwFixtures whose name is the object's. */
int mw_tiled_map_get_fixture_kind (const MwTiledMap *map, const MwTiledObject *object);
gboolean mw_tiled_map_place_fixtures (const MwTiledMap *map, const GArray *objects, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTiledMap, mw_tiled_map_free)
