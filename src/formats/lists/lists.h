/* A level whose walls are a list of cells or rectangles, which the legend names. */
#pragma once

#include "formats/format.h"

gboolean mw_lists_recognise (const MwReading *reading);
gboolean mw_lists_read (MwReading *reading, GError **error);
