/* Keeps the way in which a file is read among a level's properties, each with a prefix. */
#pragma once

#include "formats/options.h"

void mw_level_set_prefixed (MwLevel *level, const char *prefix, const char *name,
                            const char *value);
/* Removes the property, and returns its value or NULL. */
char *mw_level_take_prefixed (MwLevel *level, const char *prefix, const char *name);

void mw_level_store_options (MwLevel *level, const char *prefix, const MwReadOptions *options);
/* Removes them, and sets them in @options, which has none yet. */
void mw_level_take_options (MwLevel *level, const char *prefix, MwReadOptions *options);
