/* Writers for spreadsheets and for game code. */
#pragma once

#include "formats/format.h"

GBytes *mw_csv_write (const MwLevel *level, const MwWriting *writing, GError **error);

/* The walls alone, as a JSON array of rows and as a C header. */
GBytes *mw_matrix_write (const MwLevel *level, const MwWriting *writing, GError **error);
GBytes *mw_header_write (const MwLevel *level, const MwWriting *writing, GError **error);
