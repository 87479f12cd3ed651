/* What load.c leaves in an MwScene for store.c. A node's data is its MwGodotNode, or NULL, and its
 * id is its path. */
#pragma once

#include "formats/godot/tile-set.h"

/* A layer's data. */
typedef struct {
  MwGodotValue array;
  MwGodotLayout layout;
} MwGodotLayer;

/* The scene's data. */
typedef struct {
  MwGodotProject *project;
  MwGodotFile *file;
  gboolean is_godot_4;
  /* From a path to its MwSceneNode. */
  GHashTable *nodes;
  GPtrArray *layers;
} MwGodotScene;

/* store-nodes.c */
gboolean mw_godot_store_nodes (const MwMapEdit *edit, GError **error);
