/* One level of a folder: what it looks like and scores.
 *
 * Signals:
 *   changed ()
 */
#pragma once

#include "campaign/level-entry.h"
#include "model/document/document.h"
#include "render/artwork.h"

#define MW_TYPE_LISTED_LEVEL (mw_listed_level_get_type ())
G_DECLARE_FINAL_TYPE (MwListedLevel, mw_listed_level, MW, LISTED_LEVEL, GObject)

typedef struct {
  /* Of MwLevelEntry, checked: the file's levels. The rest is borrowed from them. */
  GPtrArray *entries;
  /* Either the level or the cause of there being none is set. */
  const MwLevel *level;
  const char *error;
  MwStatus status;
  /* Whether `difficulty` is filled in: the level is solvable and not huge. */
  gboolean is_rated;
  MwDifficulty difficulty;
  /* The bots have yet to play. Meanwhile it has the difficulty from before the last change, if any.
   */
  gboolean awaits_bots;
  /* The record, if it is rated and one was found; else -1. */
  double seconds;
  /* As mw_level_entry_find_fault(), of the first level that has one. */
  const char *fault;
  /* Of a file with several levels, the first of which is `level`; else 0. */
  int n_parts;
  int n_solvable_parts;
  /* The level in the tiles of the game's file that it is like, or NULL. */
  MwArtwork *artwork;
} MwRating;

/* It is rated once it has been given a stamp. */
MwListedLevel *mw_listed_level_new (const char *path);
/* For a document that is in no folder. It has no path, and only the one level of its file. */
MwListedLevel *mw_listed_level_new_alone (MwDocument *document);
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
/* Adds its unsaved level, if it has one, to a table for mw_level_iter_new(). */
void mw_listed_level_add_edits (MwListedLevel *self, GHashTable *edited);

/* Whether another program has changed the file since the designer last saw it, or since it was
 * listed. */
gboolean mw_listed_level_has_unseen_changes (MwListedLevel *self);
/* While its document is shown, all that happens to it is seen. If there were unseen changes,
 * showing it returns the level as it was before them; else NULL. */
MwLevel *mw_listed_level_show (MwListedLevel *self);
void mw_listed_level_hide (MwListedLevel *self);
