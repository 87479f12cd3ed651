/* The one way from a level to a file, which leads past the guard. It fails with MW_ERROR_CONFLICT
 * if the file changes after the guard has looked at it. */
#pragma once

#include "core/file-batch.h"
#include "formats/guard.h"

gboolean mw_writing_run (const MwWriting *self, const MwLevel *level, const MwGuard *guard,
                         GError **error);
/* The same for @contents that are in the format already. */
gboolean mw_writing_store (const MwWriting *self, GBytes *contents, const MwGuard *guard,
                           GError **error);
/* Has the @batch write what must lie beside the file, if anything. */
void mw_writing_add_companion (const MwWriting *self, MwFileBatch *batch);
