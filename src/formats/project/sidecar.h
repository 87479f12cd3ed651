/* Keeps a level's locks and keys beside the game's file that cannot hold them, and gives them back.
 * sidecar-file.h shows the text. */
#pragma once

#include "formats/reading.h"

/* After the whole name of the game's file. */
#define MW_SIDECAR_SUFFIX ".mazewright"

/* The sidecar of the game's file at @path, whether or not there is one. */
char *mw_sidecar_locate (const char *path);

/* Gives the level of a @reading what is kept for it, with a note if that no longer fits. A damaged
 * sidecar is an error. */
gboolean mw_sidecar_restore (MwReading *reading, GError **error);
/* That note as a sentence; or NULL. */
char *mw_sidecar_describe_note (const MwReading *reading);

/* Changes with all that a sidecar can give a @level from the file of that @reading. */
char *mw_sidecar_checksum (const MwReading *reading, const MwLevel *level);

typedef enum {
  /* For a level that was read with the sidecar: what it lacks, the designer has removed. */
  MW_SIDECAR_REPLACE,
  /* For a level from elsewhere: what it lacks stays. */
  MW_SIDECAR_ADD,
} MwSidecarMode;

/* A change to a sidecar that is yet to be stored. */
typedef struct {
  char *path;
  gboolean is_needed;
  /* Whether storing it makes a file where there was none. */
  gboolean is_new;
  /* Whether the sidecar will have anything for this level. */
  gboolean has_entry;
  /* As mw_sidecar_checksum(), for the level as it would be read now. */
  char *old_checksum;

  /*< private >*/
  char *text;
  char *stamp;
} MwSidecarUpdate;

/* For a @level that is about to be written into the file of a @model from mw_patch_read_model().
 * NULL if the sidecar is damaged, and then neither file should be written. */
MwSidecarUpdate *mw_sidecar_update_new (const MwReading *model, const MwLevel *level,
                                        MwSidecarMode mode, GError **error);
void mw_sidecar_update_free (MwSidecarUpdate *self);
/* Writes or removes the file, if that is needed. Fails with MW_ERROR_CONFLICT if it has changed
 * meanwhile. Errors give the cause alone. */
gboolean mw_sidecar_update_store (const MwSidecarUpdate *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSidecarUpdate, mw_sidecar_update_free)
