/* A generated level with its score, as an item of a list. */
#pragma once

#include "generate/target-search.h"

#define MW_TYPE_VARIANT (mw_variant_get_type ())
G_DECLARE_FINAL_TYPE (MwVariant, mw_variant, MW, VARIANT, GObject)

/* Keeps a copy. */
MwVariant *mw_variant_new (const MwCandidate *candidate);
const MwCandidate *mw_variant_get_candidate (MwVariant *self);
