/* Finds the levels of a recipe that has been checked and prepared: on target, and none a repeat. */
#pragma once

#include "generate/bot-ramp.h"

/* As mw_level_batch_generate(). The @source is the level to make variants of as it was given, or
 * NULL. Sets @has_run_out if it fails because too few different levels exist. */
GArray *mw_level_search_run (const MwRecipe *recipe, const MwLevel *source, MwFoundFunc func,
                             gpointer data, MwProgress *progress, gboolean *has_run_out,
                             GError **error);
