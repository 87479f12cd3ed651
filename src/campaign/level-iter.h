/* Goes through the levels of a file, which is parsed once. */
#pragma once

#include "campaign/level-entry.h"

typedef struct {
  /*< private >*/
  MwReading *first;
  GHashTable *edited;
  /* The reading that found several levels, or NULL; and the next of them. */
  MwLevelEntry *whole;
  guint next;
} MwLevelIter;

/* An empty table from the names of entries to MwLevels, which owns both. */
GHashTable *mw_edited_levels_new (void);

/* Takes a @reading that has not been run. If its options choose a level, that is the only one.
 * Levels in @edited, which may be NULL, stand in for those of the file. */
MwLevelIter mw_level_iter_new (MwReading *reading, GHashTable *edited);
void mw_level_iter_clear (MwLevelIter *self);

/* NULL at the end. There is at least one, since a file that cannot be read is an entry too. */
MwLevelEntry *mw_level_iter_next (MwLevelIter *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwLevelIter, mw_level_iter_clear)
