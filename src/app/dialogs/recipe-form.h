/* The settings of a recipe for variants or a campaign. */
#pragma once

#include <adwaita.h>

#include "generate/recipe.h"

#define MW_TYPE_RECIPE_FORM (mw_recipe_form_get_type ())
G_DECLARE_FINAL_TYPE (MwRecipeForm, mw_recipe_form, MW, RECIPE_FORM, AdwBin)

/* The targets start near the level's @difficulty, which may be NULL, as may its @art. The
 * @selection may be empty. */
void mw_recipe_form_prepare (MwRecipeForm *self, const MwLevel *level, const MwArtUse *art,
                             const MwDifficulty *difficulty, MwRect selection,
                             gboolean is_campaign);
/* After that, shows a recipe that it gave earlier. */
void mw_recipe_form_restore (MwRecipeForm *self, const MwRecipe *recipe);

/* The recipe for @level, with a fresh seed. Sets whether it is for the selection alone. */
MwRecipe mw_recipe_form_read (MwRecipeForm *self, const MwLevel *level, gboolean *only_selection);
