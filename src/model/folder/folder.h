/* The levels of a folder, in the designer's order. That order is kept in a file "levels.order" in
 * the folder, one path on a line, because renaming the levels would break a game's references. */
#pragma once

#include "model/folder/listed-level.h"

typedef struct {
  char *folder;
  /* Of MwListedLevel. */
  GListStore *entries;
} MwLevelSet;

MwLevelSet *mw_level_set_open (const char *folder);
void mw_level_set_free (MwLevelSet *self);

/* A borrowed entry, or NULL past the end. */
MwListedLevel *mw_level_set_get (const MwLevelSet *self, guint position);

/* These fail if a file cannot be written. Levels without a score sort last. */
gboolean mw_level_set_move (MwLevelSet *self, guint from, guint to, GError **error);
gboolean mw_level_set_sort_by_difficulty (MwLevelSet *self, GError **error);

/* Writes @level to a new file, and lists it after the entry at @position. */
gboolean mw_level_set_add_copy (MwLevelSet *self, guint position, const MwLevel *level,
                                GError **error);
