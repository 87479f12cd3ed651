/* The level that a recipe makes variants of. */
#pragma once

#include "generate/recipe.h"

typedef enum {
  MW_SOURCE_IS_COMPLETE,
  MW_SOURCE_LACKS_START,
  /* It has neither an end nor treats, and no treats were asked for. */
  MW_SOURCE_LACKS_GOAL,
} MwSourceLack;

/* Whether it is only a room, with too few walls to be of any kind. */
gboolean mw_recipe_has_blank_source (const MwRecipe *self);
/* A variant gets nothing that its source lacks, since the game may have no code for it. */
MwSourceLack mw_recipe_find_lack (const MwRecipe *self);

/* Sets the generator, and its share of loops, whose levels are nearest to the source in kind. */
void mw_recipe_choose_style (MwRecipe *self);

/* The source as generating needs it, with all that must stay locked. */
MwLevel *mw_recipe_prepare_source (const MwRecipe *self);
/* For a @recipe whose source has been prepared. NULL unless its generator is MW_GENERATOR_ALIKE. */
MwLikeness *mw_recipe_learn_source (const MwRecipe *self);
