/* What `generate --from` does before and after generating. */
#pragma once

#include "formats/reading.h"
#include "generate/recipe.h"

/* Runs the reading, or one in its place. Of several levels, it takes the first that can have
 * variants. */
gboolean mw_variants_read (MwReading **reading);
/* Of the game's file that the @source is, or is like; or NULL. */
MwArtUse *mw_variants_study (const MwReading *source);
/* Refuses a source that has no variants, and says what they will be like. A negative `braid` is
 * left to the style, if that is to be chosen. */
gboolean mw_variants_settle (MwRecipe *recipe, const MwReading *source, gboolean chooses_style);
/* Has the @candidates remember their source. */
void mw_variants_finish (const MwRecipe *recipe, const MwReading *source, GArray *candidates);
