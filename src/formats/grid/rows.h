/* Writes a level's cells as rows of # . S E and *, bare or with commas. */
#pragma once

#include "formats/format.h"

void mw_plain_append_row (GString *out, const MwLevel *level, int row);

GBytes *mw_plain_write (const MwLevel *level, const MwWriting *writing, GError **error);
GBytes *mw_csv_write (const MwLevel *level, const MwWriting *writing, GError **error);
gboolean mw_plain_is_as_written (GBytes *data);
gboolean mw_csv_is_as_written (GBytes *data);
