#pragma once

#include "formats/reading.h"

/* Sets the reading's level from a sheet whose symbols have been counted and given their meanings.
 */
gboolean mw_sheet_fill_level (const MwSheet *sheet, MwReading *reading, GError **error);
