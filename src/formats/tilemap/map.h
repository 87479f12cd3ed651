/* A tile map, whichever editor made it: layers of tiles, their tilesets, and objects. A format only
 * loads one, and stores an MwMapEdit of it. Positions are in pixels.
 *
 * A tile is known by its GID, as in Tiled: a number that is unique in the map, of which 0 is the
 * empty cell. Its top four bits flip and turn the tile. */
#pragma once

#include "formats/grid/map-objects.h"
#include "render/artwork.h"

/* In all layers together. Each takes four bytes. */
#define MW_MAP_MAX_TILES (64 << 20)

typedef struct {
  /* From a name to its value, for those that may say what their owner is; or NULL. */
  GHashTable *values;
  /* Of all that say more than what Mazewright reads from them; 0 if none does. */
  guint32 digest;
} MwProperties;

typedef struct {
  char *class_name;
  MwProperties properties;
  gboolean has_shape;
  MwTileImage image;
  /* If not 0, so many of its pixels make a cell, and the picture shares a point with the cell: from
   * 0 for the top left corner to 1 for the bottom right. */
  double cell_width;
  double cell_height;
  double anchor;
  /* In a scene: what a legend calls it, and the same with its layer's name if it needs that. */
  char *value;
  char *label;
  /* The name that the scene gives it, or NULL. */
  char *name;
} MwTile;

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
  /* From an id to its MwTile. */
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
} MwTileset;

typedef struct {
  char *name;
  gboolean has_tiles;
  gboolean is_hidden;
  /* With those of its groups. */
  double x;
  double y;
  double transparency;
  const MwNode *node;
  /* In a scene: what its name makes of its tiles, and from each value that it can hold to a GID. */
  MwRole role;
  GHashTable *gids;
} MwMapLayer;

/* A rectangle of a layer's tiles. A map that is not infinite has one for each layer. */
typedef struct {
  guint layer;
  MwRect area;
  guint32 *gids;
  const MwNode *node;
} MwChunk;

/* Pictures that the editor has derived from a layer's tiles by rules, and stored. They are never
 * read as walls or the like, but must follow an edit. */
typedef struct {
  guint source_layer;
  /* For each cell, the format's own number for all that is drawn for it; 0 for nothing. */
  guint32 *values;
} MwAutoLayer;

typedef enum {
  MW_OBJECT_RECTANGLE,
  MW_OBJECT_ELLIPSE,
  MW_OBJECT_CAPSULE,
  MW_OBJECT_POLYGON,
  MW_OBJECT_POLYLINE,
} MwObjectShape;

typedef struct MwMapObject MwMapObject;

struct MwMapObject {
  guint layer;
  /* What others refer to it by, or NULL. */
  char *id;
  /* It has been given the template's fields, but not its properties. May be NULL. */
  const MwMapObject *template_object;
  char *name;
  char *class_name;
  MwProperties properties;
  guint32 gid;
  /* That a template's GID counts in; else NULL. */
  const MwTileset *tileset;
  double x;
  double y;
  double width;
  double height;
  double rotation;
  /* If it `has_pivot`: the point that it stands on and that its position gives, from 0 to 1. */
  gboolean has_pivot;
  double pivot_x;
  double pivot_y;
  MwObjectShape shape;
  /* A polygon's x, y, x, y…; or NULL. */
  GArray *points;
  const MwNode *node;
  /* In a scene: what it is unless a legend says, the name of its parent, and whether others have
   * the same properties, so that those are not lost with it. */
  MwRole role;
  char *group;
  gboolean is_ordinary;
  /* What it was read as: a wall or gate on all that it covers, or else something on a cell. */
  MwMeaning meaning;
  gboolean is_area;
};

typedef struct {
  MwReading *reading;
  /* In tiles. */
  double width;
  double height;
  double tile_width;
  double tile_height;
  gboolean is_infinite;
  gboolean can_be_resized;
  /* Whether its loader has marked the walls as solid tiles, so that none need be looked for. */
  gboolean states_walls;
  /* Whether it is a game engine's: see scene/scene.h. */
  gboolean is_scene;
  /* Whether its only layer holds dots and figures as well as walls. */
  gboolean has_mixed_layer;
  /* Whether the walls may be in a part that was not read. */
  gboolean has_unread_tiles;
  /* As 0xRRGGBB, or -1. */
  int background;
  /* Of MwMapLayer; of MwChunk and MwMapObject, in the order of their layers; and of MwAutoLayer. */
  GArray *layers;
  GArray *chunks;
  GArray *objects;
  GArray *auto_layers;
  gint64 n_tiles;
  /* Where the project says which kinds of object there can be: an MwMapObject for each, in a layer
   * that takes it. Else NULL. */
  GArray *definitions;
  /* In the order of their first GIDs. */
  GPtrArray *tilesets;
  /* From a path to an MwMapObject that others are made from, and to the MwTileset of such a one. */
  GHashTable *templates;
  GHashTable *template_tilesets;
  /* Key, value, key, value… */
  GPtrArray *keys;
  /* Likewise, those named like game options, which they are if the map is an export. */
  GPtrArray *game;
  gboolean is_export;
  /* The properties "mazewright" and "wrap", of a map that states fixtures. */
  double version;
  char *wrap;
  /* The format's own. */
  gpointer data;
  GDestroyNotify free_data;
} MwTileMap;

MwTileMap *mw_tile_map_new (MwReading *reading);
void mw_tile_map_free (MwTileMap *self);

static inline MwMapLayer *
mw_tile_map_get_layer (const MwTileMap *self, guint index)
{
  return &g_array_index (self->layers, MwMapLayer, index);
}

static inline MwMapObject *
mw_tile_map_get_object (const MwTileMap *self, guint index)
{
  return &g_array_index (self->objects, MwMapObject, index);
}

/* For loaders, which give numbers as the file does. */

/* Checks the sizes, once those are filled in. */
gboolean mw_tile_map_check (MwTileMap *self, GError **error);
/* Copies the @name, which may be NULL. */
void mw_tile_map_add_layer (MwTileMap *self, const char *name, MwMapLayer layer);
/* To the last layer. Returns the chunk with its tiles cleared, or NULL. */
MwChunk *mw_tile_map_add_chunk (MwTileMap *self, double x, double y, double width, double height,
                                GError **error);
void mw_tile_map_add_property (MwTileMap *self, const char *name, const char *value);
/* An empty array of MwMapObject. */
GArray *mw_map_object_array_new (void);

MwTileset *mw_tileset_new (double first_gid);
/* Adds it if it is missing. */
MwTile *mw_tileset_ensure_tile (MwTileset *self, double id);

/* One whose value may say what its owner is. */
void mw_properties_add (MwProperties *self, const char *name, const char *value);
/* One that only sets its owner apart, such as a path or a reference. */
void mw_properties_add_opaque (MwProperties *self, const char *name, MwSpan value);

/* fixtures.c: the kind of fixture that an object is, or -1; and those objects, given with their
 * cells as MwFixtures whose name is the object's. */
int mw_tile_map_get_fixture_kind (const MwTileMap *map, const MwMapObject *object);
gboolean mw_tile_map_place_fixtures (const MwTileMap *map, const GArray *objects, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTileMap, mw_tile_map_free)
