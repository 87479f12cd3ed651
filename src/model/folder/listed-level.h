/* One level of a folder: what it looks like and scores, and its document once it has been opened.
 *
 * Signals:
 *   changed ()
 */
#pragma once

#include "model/document/draft.h"
#include "solve/difficulty.h"

#define MW_TYPE_LISTED_LEVEL (mw_listed_level_get_type ())
G_DECLARE_FINAL_TYPE (MwListedLevel, mw_listed_level, MW, LISTED_LEVEL, GObject)

typedef struct {
  /* Either the level or the cause of there being none is set. */
  MwLevel *level;
  char *error;
  MwStatus status;
  /* Whether `difficulty` is filled in: the level is solvable and not huge. */
  gboolean is_rated;
  MwDifficulty difficulty;
} MwRating;

MwListedLevel *mw_listed_level_new (const char *path);
const char *mw_listed_level_get_path (MwListedLevel *self);

/* NULL until the file has been read. */
const MwRating *mw_listed_level_get_rating (MwListedLevel *self);

/* Holds the level's document from now on, and rates it as it is edited. NULL goes back to the file.
 */
void mw_listed_level_set_draft (MwListedLevel *self, MwDraft *draft);
MwDraft *mw_listed_level_get_draft (MwListedLevel *self);
gboolean mw_listed_level_is_modified (MwListedLevel *self);
