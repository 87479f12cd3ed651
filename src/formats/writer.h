/* The one way from a level to a file, which leads past the guard. */
#pragma once

#include "formats/guard.h"

gboolean mw_writing_run (const MwWriting *self, const MwLevel *level, const MwGuard *guard,
                         GError **error);
/* The same for @contents that are in the format already. */
gboolean mw_writing_store (const MwWriting *self, GBytes *contents, const MwGuard *guard,
                           GError **error);
