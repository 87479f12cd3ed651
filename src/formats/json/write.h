/* JSON with named keys, for a game to load. */
#pragma once

#include "formats/format.h"

GBytes *mw_json_write (const MwLevel *level, const MwWriting *writing, GError **error);
void mw_json_list_extras (MwReading *reading, GPtrArray *extras);
