/* What must change in a tile map for it to hold an edited level. It is worked out once for all
 * formats, each of which then only stores it. */
#pragma once

#include "formats/patch/patch.h"
#include "formats/tilemap/building.h"

typedef enum {
  MW_OBJECT_CHANGED,
  MW_OBJECT_REMOVED,
  /* A new one like the object, with an id of its own. */
  MW_OBJECT_COPIED,
  /* A new one. The object is one of the map's definitions if it has those, and else NULL. */
  MW_OBJECT_MADE,
} MwObjectAction;

typedef struct {
  MwObjectAction action;
  const MwMapObject *object;
  /* Or -1, if it needs a new layer. */
  int layer;
  double x;
  double y;
  double width;
  double height;
  /* It is a part that is left of a cut shape, and so an upright rectangle. */
  gboolean is_cut;
  /* Interned. NULL for what stays as the object has it. */
  const char *name;
  const char *class_name;
} MwObjectEdit;

typedef struct {
  MwPatch *patch;
  const MwMapReading *reading;
  const MwTileMap *map;
  MwPlan *plan;
  /* For each cell of the edited level: the GIDs of each layer, which are NULL for one without
   * tiles; and the values of each auto-layer. */
  GPtrArray *tiles;
  GPtrArray *auto_tiles;
  /* Of MwObjectEdit. */
  GArray *objects;
} MwMapEdit;

typedef gboolean (*MwMapStoreFunc) (const MwMapEdit *edit, GError **error);

/* The `patch` of a format whose readings have a map. */
gboolean mw_map_patch (MwPatch *patch, MwMapStoreFunc store, GError **error);

/* For the @store function. The table leads from the id of each removed object to NULL. It sets a
 * value for those that something refers to, and must then report the removals with these @ids. */
GHashTable *mw_map_edit_list_removed_ids (const MwMapEdit *self);
void mw_map_edit_report_removals (const MwMapEdit *self, GHashTable *ids);
