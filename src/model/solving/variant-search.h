/* Follows a recipe off the main thread, and lists the levels as they are found. They take the
 * places of those that are not kept, which come back unless the search succeeds.
 *
 * Signals:
 *   progressed ()   It found a level, or has ended.
 */
#pragma once

#include "generate/level-batch.h"
#include "model/solving/variant.h"

#define MW_TYPE_VARIANT_SEARCH (mw_variant_search_get_type ())
G_DECLARE_FINAL_TYPE (MwVariantSearch, mw_variant_search, MW, VARIANT_SEARCH, GObject)

MwVariantSearch *mw_variant_search_new (void);

/* Of MwVariant. */
GListModel *mw_variant_search_get_found (MwVariantSearch *self);
int mw_variant_search_count_kept (MwVariantSearch *self);

/* Keeps copies of what it is given. With an @area that is not empty, nothing else changes. The @art
 * may be NULL. */
void mw_variant_search_start (MwVariantSearch *self, const MwRecipe *recipe,
                              const MwLevel *original, MwRect area, MwGameArt *art);
void mw_variant_search_cancel (MwVariantSearch *self);
gboolean mw_variant_search_is_running (MwVariantSearch *self);
double mw_variant_search_get_fraction (MwVariantSearch *self);

/* Of the last search. The recipe is NULL before the first. */
const MwRecipe *mw_variant_search_get_recipe (MwVariantSearch *self);
const MwLevel *mw_variant_search_get_original (MwVariantSearch *self);
MwRect mw_variant_search_get_area (MwVariantSearch *self);
/* Why it failed or fell short, as a clause; or NULL. */
const char *mw_variant_search_get_remark (MwVariantSearch *self);
