/* Keeps a level's locks and properties beside the game's file that cannot hold them, and gives them
 * back. sidecar-file.h shows the text. */
#pragma once

#include "core/file-batch.h"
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
 * What it lacks, the designer has removed. NULL if the sidecar is damaged, and then neither file
 * should be written. */
MwSidecarUpdate *mw_sidecar_update_new (const MwReading *model, const MwLevel *level,
                                        GError **error);
void mw_sidecar_update_free (MwSidecarUpdate *self);
/* Has the @batch write or remove the file, if that is needed. */
void mw_sidecar_update_add_to_batch (const MwSidecarUpdate *self, MwFileBatch *batch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSidecarUpdate, mw_sidecar_update_free)
