/* Writes a level into a game's own file by changing only what stands for the cells that differ. */
#pragma once

#include "formats/format.h"

struct MwPatch {
  const MwReading *model;
  const MwLevel *level;
  /* For the format's `patch`, which adds MwSplices of the model's text. */
  GArray *splices;
  gboolean states_markers;
  /* Of the level's size: the cells that differ from the model's, and those whose art is a guess. */
  MwGrid *changed;
  MwGrid *guessed;
  /* Clauses on what the designer should know. */
  GPtrArray *notes;
  /* The whole new file. */
  GBytes *data;
};

/* Runs a reading so that it can be a model. Its path may change to the file that holds the level.
 */
gboolean mw_patch_read_model (MwReading **reading, GError **error);

/* NULL, with the cause, unless the result reads back as @level. Borrows both. */
MwPatch *mw_patch_new (const MwReading *model, const MwLevel *level, GError **error);
void mw_patch_free (MwPatch *self);

/* Replaces the model's file. Fails with MW_ERROR_CONFLICT if that has changed since it was read. */
gboolean mw_patch_store (const MwPatch *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPatch, mw_patch_free)
