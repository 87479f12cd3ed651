/* JSON with named keys, for a game to load. */
#pragma once

#include "formats/format.h"
#include "solve/rating/figures.h"

GBytes *mw_json_write (const MwLevel *level, const MwWriting *writing, GError **error);
/* The members "length" and "difficulty", with @separator between them. */
void mw_json_append_figures (GString *out, const MwFigures *figures, const char *separator);
void mw_json_list_extras (MwReading *reading, GPtrArray *extras);
