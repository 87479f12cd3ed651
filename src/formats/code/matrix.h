/* Writers for game code. */
#pragma once

#include "formats/format.h"

/* The walls alone, as a JSON array of rows and as a C header. */
GBytes *mw_matrix_write (const MwLevel *level, const MwWriting *writing, GError **error);
GBytes *mw_header_write (const MwLevel *level, const MwWriting *writing, GError **error);

gboolean mw_matrix_is_as_written (GBytes *data);
gboolean mw_header_is_as_written (GBytes *data);
