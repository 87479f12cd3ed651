/* A game's own XML, with an element for each row or cell of a grid, or with all rows in one. */
#pragma once

#include "formats/reading.h"

gboolean mw_xml_grid_recognise (const MwReading *reading);
gboolean mw_xml_grid_read (MwReading *reading, GError **error);
