/* Which level of the game's a folder's levels are written like. */
#pragma once

#include "formats/reading.h"

/* A reading, yet to be run, of the file at @path. Without a @path, it is of the file that the
 * levels are like, or NULL if they do not agree on one. Where the @options, which may be NULL, say
 * nothing, the file is read as the levels remember. With @chooses_level, a file of several needs no
 * `level`. */
MwReading *mw_model_choose (const char *folder, const char *path, const MwReadOptions *options,
                            gboolean chooses_level, GError **error);
/* The options for the levels themselves, which share only how the game wraps. */
MwReadOptions mw_model_get_level_options (const MwReading *model);
