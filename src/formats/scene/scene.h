/* What the scenes of game engines have in common: tile layers that are lists of cells, and a tree
 * of named nodes, each placed against its parent. A loader lists both, and this makes a tile map of
 * them.
 *
 * That map has a layer for each of the scene's, and then one with all objects. Its unit is the
 * cell. */
#pragma once

#include <cairo.h>

#include "formats/tilemap/edit.h"

/* All that an engine stores about a tile in a cell, but for flips. */
typedef struct {
  int set;
  int numbers[5];
} MwTileKey;

typedef struct {
  /* In its layer, with y pointing down. */
  int x;
  int y;
  guint32 gid;
  /* Its place in the file's list, or -1 if an edit has made it. */
  int index;
} MwSceneCell;

typedef struct MwSceneNode MwSceneNode;

struct MwSceneNode {
  MwSceneNode *parent;
  char *name;
  /* What it is an instance of, or NULL. */
  char *prefab;
  /* What others refer to it by. */
  char *id;
  /* Against its parent; and against the world, which mw_scene_add_node() works out. */
  cairo_matrix_t local;
  cairo_matrix_t world;
  /* It has no place in the level, as a timer or a button has none; nor have its children. */
  gboolean is_abstract;
  /* It only holds others; it stops nobody; it is only a picture. */
  gboolean is_group;
  gboolean is_marker;
  gboolean is_picture;
  gboolean is_hidden;
  /* See MwProperties. */
  guint32 digest;
  /* The loader's own. */
  gconstpointer data;

  /* Whether it is a tile layer, or has one below it. */
  gboolean holds_tiles;

  /*< private >*/
  gboolean has_children;
  gboolean is_taken;
};

typedef struct {
  char *name;
  MwSceneNode *node;
  /* The size of a cell in the node's units. The height is negative where y points up. */
  double cell_width;
  double cell_height;
  /* By how many cells its tiles are drawn away from their own. */
  double x;
  double y;
  gboolean is_hidden;
  /* The number of its tile set. */
  int set;
  /* Of MwSceneCell. Of two in one place, the later counts. */
  GArray *cells;
  /* The loader's own. */
  gconstpointer data;

  /*< private >*/
  MwCell shift;
  gboolean is_left_out;
} MwSceneLayer;

typedef struct {
  MwReading *reading;
  MwTileMap *map;
  /* Of MwSceneLayer; and of MwSceneNode, each after its parent. */
  GPtrArray *layers;
  GPtrArray *nodes;
  /* The loader's own, which is freed with the scene. */
  gpointer data;
  GDestroyNotify free_data;

  /*< private >*/
  /* The MwSceneNode of each of the map's objects. */
  GPtrArray *objects;
  /* From a GID to its MwSceneTile; and for each tile set, the table that its layers share. */
  GHashTable *tiles;
  GPtrArray *sets;
  cairo_matrix_t cells_to_world;
  gboolean is_y_up;
  gboolean pellets_are_dots;
  gboolean has_too_many_tiles;
} MwScene;

typedef struct {
  MwTileKey key;
  MwTile *tile;
  /* Of the tile, or of what it puts on its cell; or NULL. */
  char *name;
  /* If not 0, this tells it from others of its value, as "VALUE:VARIANT". */
  int variant;
  /* The loader's own. */
  gconstpointer data;
} MwSceneTile;

MwScene *mw_scene_new (MwReading *reading);
void mw_scene_free (MwScene *self);

/* These take the strings, and the cells. */
MwSceneNode *mw_scene_add_node (MwScene *self, MwSceneNode node);
MwSceneLayer *mw_scene_add_layer (MwScene *self, MwSceneLayer layer);

/* A tile has the same GID whatever the cells hold, so two readings of a scene can be compared. Sets
 * @fresh to the tile if it is new, and else to NULL. The caller must then give it a `value`. Beyond
 * the limit on tiles it gives 0, and the scene is refused. */
guint32 mw_scene_ensure_tile (MwScene *self, const MwTileKey *key, MwSceneTile **fresh);
const MwSceneTile *mw_scene_get_tile (const MwScene *self, guint32 gid);

/* Whether an option or the legend speaks of a layer by that name. */
gboolean mw_scene_is_layer_named (const MwScene *self, const char *name);

/* Takes the scene, and sets its reading's level. */
gboolean mw_scene_build_level (MwScene *self, GError **error);

/* editing.c, for a loader's MwMapStoreFunc. */
static inline const MwScene *
mw_scene_of_edit (const MwMapEdit *edit)
{
  return edit->map->data;
}

/* The MwSceneCells that a layer is to have, in the order that its file keeps; or NULL if they are
 * as they were. */
GArray *mw_scene_list_new_cells (const MwMapEdit *edit, guint index);
/* The node of the object that is changed or copied; NULL for one that is made. */
const MwSceneNode *mw_scene_get_node (const MwMapEdit *edit, const MwObjectEdit *object);
/* Where the object is to be against a @parent. */
void mw_scene_locate (const MwMapEdit *edit, const MwObjectEdit *object, const MwSceneNode *parent,
                      double *x, double *y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwScene, mw_scene_free)
