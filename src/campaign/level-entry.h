/* One level of a file, and what the check says of it. `check`, the list of a folder and export all
 * get theirs from here, and so agree. */
#pragma once

#include "formats/reading.h"
#include "solve/judging/check.h"

typedef struct {
  MwReading *reading;
  /* The file, and the level if the file has several. */
  char *name;
  /* That level's name alone, or NULL. */
  const char *part;
  /* Why it could not be read or, after a check, judged. */
  GError *error;
  /* NULL until it is checked, and if it could not be read. */
  MwCheck *check;
  /* Of MwDiagnostic: the reader's, the check's, and any that the caller adds. */
  GPtrArray *diagnostics;

  /*< private >*/
  char *fingerprint;
} MwLevelEntry;

/* Takes the @reading, and runs it unless there is a level that is @edited to stand in for it. */
MwLevelEntry *mw_level_entry_new (MwReading *reading, const MwLevel *edited);
void mw_level_entry_free (MwLevelEntry *self);
/* What the `name` of such a level is. @part may be NULL. */
char *mw_level_entry_make_name (const char *path, const char *part);

/* Frees the file's bytes, which are eight times the size of its level. */
void mw_level_entry_drop_source (MwLevelEntry *self);
void mw_level_entry_check (MwLevelEntry *self, MwDiagnosticKinds kinds, GCancellable *cancellable);
/* The message of the worst diagnostic that the status does not tell; or NULL. */
const char *mw_level_entry_find_fault (const MwLevelEntry *self);
/* Equal for levels that play alike; NULL if it could not be judged. */
const char *mw_level_entry_get_fingerprint (MwLevelEntry *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLevelEntry, mw_level_entry_free)
