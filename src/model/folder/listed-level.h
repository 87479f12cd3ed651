/* One level of a folder: what it looks like and scores.
 *
 * Signals:
 *   changed ()
 */
#pragma once

#include "model/document/document.h"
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
  /* The first rule that it breaks, softlock or missed target, as a clause; or NULL. */
  char *fault;
  /* Of a file with several levels, the first of which is `level`; else 0. */
  int n_parts;
  int n_solvable_parts;
} MwRating;

/* It is rated once it has been given a stamp. */
MwListedLevel *mw_listed_level_new (const char *path);
const char *mw_listed_level_get_path (MwListedLevel *self);
/* With links resolved. */
const char *mw_listed_level_get_real_path (MwListedLevel *self);
/* NULL until the file has been read. */
const MwRating *mw_listed_level_get_rating (MwListedLevel *self);

/* Rates the file again if a stamp is new, or if it could not be read. A missing file has no @stamp.
 * The other is for the files that it is read with. */
void mw_listed_level_set_stamps (MwListedLevel *self, const char *stamp, const char *others_stamp);
gboolean mw_listed_level_is_missing (MwListedLevel *self);

/* The file's document while it is open, or NULL. Its edits are rated in place of the file. */
void mw_listed_level_set_document (MwListedLevel *self, MwDocument *document);
MwDocument *mw_listed_level_get_document (MwListedLevel *self);
gboolean mw_listed_level_is_edited (MwListedLevel *self);
