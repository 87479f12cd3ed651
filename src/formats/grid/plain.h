/* Grids typed as text or saved from a spreadsheet. */
#pragma once

#include "formats/format.h"

gboolean mw_plain_recognise (const MwReading *reading);
gboolean mw_plain_read (MwReading *reading, GError **error);
