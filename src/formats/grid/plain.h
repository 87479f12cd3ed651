/* Grids typed as text or saved from a spreadsheet. */
#pragma once

#include "formats/format.h"

gboolean mw_plain_recognise (const MwReading *reading);
gboolean mw_plain_read (MwReading *reading, GError **error);

/* Reads @lines, an array of MwSpan that holds nothing but rows, one character to a cell. */
void mw_plain_split_characters (MwReading *reading, GArray *lines, MwSheet *sheet);
