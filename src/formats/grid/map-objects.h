/* The named objects of other editors, and which of them are markers, treats and pins. */
#pragma once

#include "formats/reading.h"

typedef enum {
  MW_ROLE_NONE,
  /* A start, unless something is called start or player outright. */
  MW_ROLE_SPAWN,
  MW_ROLE_START,
  MW_ROLE_END,
  MW_ROLE_TREAT,
  MW_ROLE_PELLET,
  MW_ROLE_GATE,
  MW_ROLE_GHOST,
  MW_ROLE_WALL,
} MwRole;

typedef struct {
  MwRole role;
  /* For a pin; NULL if it has none. */
  char *name;
  MwCell cell;
  /* The cells that it covers, where it may move to if its own is a wall. */
  MwRect area;
} MwPlacedObject;

/* Whether @name has one of the space-separated @words, in any case, singular or plural. Words end
 * at anything but a letter, and where lower case turns to upper. @name may be NULL. */
gboolean mw_name_has_word (const char *name, const char *words);
/* An object's own name makes it at most a treat. What has no name goes by its class or layer, which
 * can say more. */
MwRole mw_role_of_name (const char *name);
MwRole mw_role_of_kind (const char *name);
MwMeaning mw_role_get_meaning (MwRole role);

GArray *mw_map_objects_new (void);
void mw_map_objects_add (GArray *objects, MwRole role, const char *name, MwCell cell, MwRect area);

/* Walls are left to the caller. */
void mw_map_objects_add_meaning (GArray *objects, MwMeaning meaning, MwCell cell, MwRect area);

/* Finds @prefix and @name as one value. @legend and @name may be NULL. */
gboolean mw_map_objects_look_up (const MwLegend *legend, const char *prefix, const char *name,
                                 MwMeaning *meaning);
/* Counts one more of that value among the reading's symbols, while there is room. Returns its
 * symbol, or NULL. */
MwSymbol *mw_map_objects_count (MwReading *reading, const char *prefix, const char *name,
                                MwMeaning meaning);

/* Where a treat or marker has ended up: on its @cell, or beside a wall elsewhere in its @area. */
MwCell mw_map_objects_find_placed (const MwLevel *level, MwKind kind, MwCell cell, MwRect area);

/* Puts them on the reading's level. */
void mw_map_objects_place (MwReading *reading, GArray *objects);
