/* A level as a header for C and C++. */
#pragma once

#include "formats/format.h"

GBytes *mw_header_write (const MwLevel *level, const MwWriting *writing, GError **error);
gboolean mw_header_is_as_written (GBytes *data);

/* In such a header, the bytes up to the end of its cells; in any other text, G_MAXSIZE. */
gsize mw_header_measure_cells (GBytes *text);
