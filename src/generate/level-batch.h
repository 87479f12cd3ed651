/* Fills a recipe. The same recipe gives the same levels on any machine and number of cores. */
#pragma once

#include "generate/bot-ramp.h"

#define MW_MAX_LEVEL_BATCH 10000

/* An array of MwCandidate, rated if the recipe has a target or there is a @func. NULL, with the
 * nearest result in @error, unless every level could be made. @progress may be NULL. */
GArray *mw_level_batch_generate (const MwRecipe *recipe, MwFoundFunc func, gpointer data,
                                 MwProgress *progress, GError **error);

/* How the @levels fall short of what was asked for, or NULL. */
char *mw_level_batch_describe_shortfall (const MwRecipe *recipe, const GArray *levels);
