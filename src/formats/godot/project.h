/* The text files of a Godot project that a scene uses, each loaded once; and a scene's nodes, with
 * what they inherit from the scenes that they are instances of. */
#pragma once

#include "formats/reading.h"
#include "formats/syntax/godot-text.h"

typedef struct MwGodotProject MwGodotProject;

typedef struct {
  MwGodotProject *project;
  MwSource source;
  /* NULL, with an error, if it cannot be read. */
  const MwNode *root;
  GError *error;
  /* From an id to its section, and from a path to its MwGodotNode. The root's path is ".". */
  GHashTable *external;
  GHashTable *internal;
  GHashTable *nodes;
  gboolean has_tile_map;
} MwGodotFile;

/* A section, and the file in which its references count. */
typedef struct {
  MwGodotFile *file;
  const MwNode *node;
} MwGodotValue;

typedef struct MwGodotNode MwGodotNode;

struct MwGodotNode {
  MwGodotFile *file;
  const MwNode *section;
  /* The scene that it is an instance of, and the node whose properties it overrides. */
  MwGodotFile *instance;
  const MwGodotNode *base;
  /*< private >*/
  enum {
    MW_GODOT_UNRESOLVED,
    MW_GODOT_RESOLVING,
    MW_GODOT_RESOLVED
  } state;
};

MwGodotProject *mw_godot_project_new (MwReading *reading);
void mw_godot_project_free (MwGodotProject *self);
/* The reading's own file. If that cannot be read, this sets the reading's `error_line`. */
MwGodotFile *mw_godot_project_get_scene (MwGodotProject *self);

/* The path as it stands in the file, of the ExtResource that a value is; or NULL. */
const char *mw_godot_get_reference (MwGodotValue value);
/* That file's path on disk, if that lies in the project; or NULL. */
char *mw_godot_locate (MwGodotValue value);
/* The section of the resource that a value refers to, in this file or another. It has no node if
 * the value refers to nothing, or with an @error. */
MwGodotValue mw_godot_follow (MwGodotValue value, GError **error);

/* Of a [node] section. */
char *mw_godot_dup_path (const MwNode *section);
/* "." for a child of the root. */
char *mw_godot_dup_parent_path (const char *path);
/* Also one that the file only inherits. May be NULL. */
const MwGodotNode *mw_godot_find_node (MwGodotFile *file, const char *path);

/* These take NULL. They give the node's own, else that of its base. */
MwGodotValue mw_godot_node_get (const MwGodotNode *self, const char *property);
const char *mw_godot_node_get_type (const MwGodotNode *self);

/* One number of a Vector2 or the like. */
static inline double
mw_godot_get_part (const MwNode *vector, guint index, double fallback)
{
  return mw_node_number (mw_node_nth (vector, index), fallback);
}
