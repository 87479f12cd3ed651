/* A level of LDtk as a tile map. One IntGrid is its first layer, with a tile for each value, and
 * its entities are objects. */
#pragma once

#include "formats/tilemap/edit.h"

/* The map's `data`. */
typedef struct {
  const MwNode *node;
  /* NULL if it was not found. */
  const MwNode *project;
  /* The other file that was read, if the level and its project are apart. */
  MwSource neighbour;
  /* One for each of the map's auto-layers. */
  GPtrArray *auto_tiles;
} MwLdtkLevel;

MwLdtkLevel *mw_ldtk_level_new (void);
void mw_ldtk_level_free (MwLdtkLevel *self);

/* load.c. Takes the level, whose `node` is set, and sets the reading's. */
gboolean mw_ldtk_level_read (MwLdtkLevel *self, MwReading *reading, GError **error);

/* Each gives NULL if the project lacks it. */
const MwNode *mw_ldtk_find_layer_definition (const MwLdtkLevel *self, const MwNode *layer);
const MwNode *mw_ldtk_find_entity_definition (const MwLdtkLevel *self, const MwNode *entity);
const MwNode *mw_ldtk_find_tileset (const MwLdtkLevel *self, const MwNode *layer);

/* auto-tiles.c: what LDtk's rules have drawn from the IntGrid. */
void mw_ldtk_load_auto_tiles (MwTileMap *map);
void mw_ldtk_store_auto_tiles (const MwMapEdit *edit);

/* entity-text.c. Without the members __worldX and __worldY if @origin is NULL. */
char *mw_ldtk_write_entity (const MwObjectEdit *edit, const MwNode *layer, const char *iid,
                            const double *origin);
/* The members of an entry's "fields" in the table of contents, for an @entity or, without one, for
 * a new one. The @definition may be NULL. */
char *mw_ldtk_write_listed_fields (const MwNode *definition, const MwNode *entity);
/* The cell of its layer that LDtk says it is in, along one axis. */
double mw_ldtk_locate (double position, double pivot, const MwNode *layer);

/* Shaped like a UUID, and the same for the same @seed. */
char *mw_ldtk_make_iid (const char *seed);

/* ldtk.c: the nodes of a project's levels, for a reading of it that has been run. */
const GPtrArray *mw_ldtk_list_levels (const MwReading *project);

/* references.c: clears those to the entities that are removed, in all of the project's files, and
 * reports each removal. @project_edit is for the project's own file, or NULL. */
gboolean mw_ldtk_clear_references (const MwMapEdit *edit, MwTreeEdit *project_edit, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLdtkLevel, mw_ldtk_level_free)
