/* Writes a patched file under another name, as a file of its own. */
#pragma once

#include "formats/patch/patch.h"

/* The bytes for @path. Tilesets and pictures that lie outside the model's folder are referred to
 * from there. */
GBytes *mw_patch_dup_data_for (const MwPatch *self, const char *path);
/* Fails with MW_ERROR_WOULD_DESTROY unless the file is missing, blank, or just what a patch of the
 * @model gives for the level in it. */
gboolean mw_patch_check_target (const MwReading *model, const char *path, GError **error);
/* Copies those that lie inside that folder beside @path, unless they are there. */
gboolean mw_patch_copy_references (const MwReading *model, const char *path, GError **error);
