/* One level of a folder: what it looks like and scores, and its document once it has been opened.
 *
 * Signals:
 *   changed ()
 */
#pragma once

#include "model/draft.h"
#include "solve/difficulty.h"

#define MW_TYPE_ENTRY (mw_entry_get_type ())
G_DECLARE_FINAL_TYPE (MwEntry, mw_entry, MW, ENTRY, GObject)

typedef struct {
  /* Either the level or the cause of there being none is set. */
  MwLevel *level;
  char *error;
  MwStatus status;
  /* Whether `difficulty` is filled in: the level is solvable and not huge. */
  gboolean is_rated;
  MwDifficulty difficulty;
} MwRating;

MwEntry *mw_entry_new (const char *path);
const char *mw_entry_get_path (MwEntry *self);

/* NULL until the file has been read. */
const MwRating *mw_entry_get_rating (MwEntry *self);

/* Holds the level's document from now on, and rates it as it is edited. NULL goes back to the file.
 */
void mw_entry_set_draft (MwEntry *self, MwDraft *draft);
MwDraft *mw_entry_get_draft (MwEntry *self);
gboolean mw_entry_is_modified (MwEntry *self);
