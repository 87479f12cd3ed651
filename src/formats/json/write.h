/* JSON with named keys, for a game to load. */
#pragma once

#include "formats/format.h"
#include "solve/rating/figures.h"

GBytes *mw_json_write (const MwLevel *level, const MwWriting *writing, GError **error);
/* The members "length" and "difficulty", with @separator between them. */
void mw_json_append_figures (GString *out, const MwFigures *figures, const char *separator);
/* The member "game", with those @options that have their bit set, of which there must be one. */
void mw_json_append_game (GString *out, const MwGameOptions *game, guint options);
void mw_json_list_extras (MwReading *reading, GPtrArray *extras);
