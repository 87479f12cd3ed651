/* A generated level with its score, as an item of a list.
 *
 * Properties:
 *   kept (boolean)   Whether it stays when the list is made again.
 */
#pragma once

#include "campaign/difference.h"
#include "generate/recipe.h"
#include "model/document/game-art.h"

#define MW_TYPE_VARIANT (mw_variant_get_type ())
G_DECLARE_FINAL_TYPE (MwVariant, mw_variant, MW, VARIANT, GObject)

/* Keeps copies. @original is the level that was open when the @recipe was followed. */
MwVariant *mw_variant_new (const MwCandidate *candidate, const MwRecipe *recipe,
                           const MwLevel *original, MwGameArt *art);
const MwCandidate *mw_variant_get_candidate (MwVariant *self);
const MwLevel *mw_variant_get_original (MwVariant *self);
/* The walls that differ from the original's, or NULL if it is no variant of that. */
MwDifference *mw_variant_get_changes (MwVariant *self);
/* Whether it was to keep some of the original's walls. */
gboolean mw_variant_is_similar (MwVariant *self);
gboolean mw_variant_is_kept (MwVariant *self);
/* NULL unless its game has tiles. */
MwArtwork *mw_variant_get_artwork (MwVariant *self);
