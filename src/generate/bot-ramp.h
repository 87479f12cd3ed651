/* Picks the levels of an order from a pool of boards, by how the bots fare on them. */
#pragma once

#include "core/progress.h"
#include "generate/recipe.h"

/* Called on any thread as levels are found, with a level that is only lent. */
typedef void (*MwFoundFunc) (const MwCandidate *candidate, gpointer data);

/* The boards that the pool should have for each level of the order. */
int mw_bot_ramp_count_boards (const MwRecipe *recipe);

/* Cuts the @pool, an array of MwCandidate, down to the recipe's levels in their order. Where the
 * pool has nothing near enough, the nearest is tuned, and may still miss. @func may be NULL. */
void mw_bot_ramp_choose (GArray *pool, const MwRecipe *recipe, MwFoundFunc func, gpointer data,
                         MwProgress *progress);
