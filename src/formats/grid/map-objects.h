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
} MwRole;

typedef struct {
  MwRole role;
  /* For a pin; NULL if it has none. */
  char *name;
  MwCell cell;
  /* The cells that it covers, where it may move to if its own is a wall. */
  MwRect area;
} MwMapObject;

/* Whether @name has one of the space-separated @words, in any case, singular or plural. Words end
 * at anything but a letter, and where lower case turns to upper. @name may be NULL. */
gboolean mw_name_has_word (const char *name, const char *words);
MwRole mw_role_of_name (const char *name);

GArray *mw_map_objects_new (void);
void mw_map_objects_add (GArray *objects, MwRole role, const char *name, MwCell cell, MwRect area);

/* Puts them on the reading's level. */
void mw_map_objects_place (MwReading *reading, GArray *objects);
