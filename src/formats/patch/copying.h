/* Writes a patched file under another name, as a file of its own. */
#pragma once

#include "formats/patch/patch.h"

/* The bytes for @path, which refer to the files that the model does. Tilesets and pictures that lie
 * outside the model's folder are referred to from there, and so is any file that a property names.
 */
GBytes *mw_patch_dup_data_for (const MwPatch *self, const char *path, GError **error);

typedef struct {
  char *path;
  /* The patch's. */
  GBytes *data;
} MwCompanionCopy;

/* Of MwCompanionCopy: the other files that a copy at @path has its dots in. */
GArray *mw_patch_list_companions (const MwPatch *self, const char *path);

/* Fails with MW_ERROR_WOULD_DESTROY unless the file is missing, blank, or just what a patch of the
 * @model gives for the level in it. */
gboolean mw_patch_check_target (const MwReading *model, const char *path, GError **error);
/* Has the @batch copy the tilesets and pictures that lie inside the model's folder beside @path,
 * unless they are there. Errors begin with a file's name. */
gboolean mw_patch_copy_references (const MwReading *model, const char *path, MwFileBatch *batch,
                                   GError **error);
