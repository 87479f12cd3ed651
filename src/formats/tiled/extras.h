/* Names what a Tiled map has beyond the parts that Mazewright writes. */
#pragma once

#include "formats/reading.h"

void mw_tiled_list_extras (MwReading *reading, GPtrArray *extras);
