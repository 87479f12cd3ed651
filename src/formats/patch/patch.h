/* Writes a level into a game's own file by changing only what stands for the cells that differ. */
#pragma once

#include "core/file-batch.h"
#include "formats/format.h"
#include "formats/patch/file-edit.h"
#include "formats/patch/plan.h"

struct MwPatch {
  const MwReading *model;
  /* As the file is to hold it: without the ghosts that the game places in code. */
  MwLevel *level;
  /* Of the level's size: the cells that differ from the model's, and those whose art is a guess. */
  MwGrid *changed;
  MwGrid *guessed;
  /* Clauses on what the designer should know, and on what would be deleted that must not be unless
   * the designer agrees. */
  GPtrArray *notes;
  GPtrArray *losses;
  /* The whole new file, which belongs to the first of the files. */
  GBytes *data;

  /* The rest is for the format's `patch`, which changes the model's text through `edit`. */
  MwTreeEdit *edit;
  gboolean states_markers;
  MwPlan *plan;
  /* It may set this, to be shown how the result is read. */
  gboolean (*check) (const MwPatch *self, const MwReading *result, GError **error);

  /*< private >*/
  MwLevel *ancestor;
  /* Of MwFileEdit, the model's first. */
  GPtrArray *files;
};

/* Runs a reading so that it can be a model. Its path may change to the file that holds the level.
 */
gboolean mw_patch_read_model (MwReading **reading, GError **error);

/* NULL, with the cause, unless the result reads back as @level and all else in it is as it was. For
 * the @ancestor, see mw_plan_new(). Borrows the @model. */
MwPatch *mw_patch_new (const MwReading *model, const MwLevel *level, const MwLevel *ancestor,
                       GError **error);
void mw_patch_free (MwPatch *self);

/* A level without markers that has two gaps in its border is read with markers there, which is no
 * difference. Nor is it one if the inside of a thick wall is read as floor, or as an idle treat
 * (see reach.h). */
MwGrid *mw_patch_find_misread_cells (const MwLevel *read, const MwLevel *written);

/* The model's file as it has been patched, which is the first, or another that had to follow; NULL
 * after the last. */
const MwSource *mw_patch_get_result (const MwPatch *self, guint index);

gboolean mw_patch_keeps_all_bytes (const MwPatch *self);
/* Fails with MW_ERROR_WOULD_DESTROY if there are losses. */
gboolean mw_patch_check_losses (const MwPatch *self, GError **error);
/* Fails if the patch would change a file of which only copies are written. */
gboolean mw_patch_check_in_place (const MwPatch *self, GError **error);
/* Has the @batch replace the model's file, and any other that has to follow, unless it has changed
 * since it was read. See to the losses first. */
void mw_patch_add_to_batch (const MwPatch *self, MwFileBatch *batch);
/* Notes the locks and properties that the file has no room for. For those who do not keep them
 * beside it.
 */
void mw_patch_note_unwritten (MwPatch *self, gboolean is_copy);

/* For formats. The plan belongs to the patch. Only a file that @can_shift has its contents follow a
 * level that has moved as a whole. */
MwPlan *mw_patch_begin_plan (MwPatch *self, gboolean can_shift);
/* Another file that must change with the model, such as the project that lists its objects. */
MwTreeEdit *mw_patch_add_file (MwPatch *self, const MwSource *source, const MwNode *root);
/* In place of an edit, for a model that is no text. Takes the @data. */
void mw_patch_set_data (MwPatch *self, GBytes *data);
void mw_patch_note (MwPatch *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* For a deleted @thing, in words, that has properties or else @is_referred_to. */
void mw_patch_add_loss (MwPatch *self, const char *thing, MwCell cell, gboolean is_referred_to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPatch, mw_patch_free)
