/* Names what a Tiled map has beyond the parts that Mazewright writes. */
#pragma once

#include "formats/reading.h"

void mw_tmx_list_extras (MwReading *reading, GPtrArray *extras);
void mw_tmj_list_extras (MwReading *reading, GPtrArray *extras);
