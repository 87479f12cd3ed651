/* Follows a recipe off the main thread, and lists the levels as they are found.
 *
 * Signals:
 *   finished (const char *failure)   Without a failure, the list is now in its final order.
 */
#pragma once

#include "generate/level-batch.h"
#include "model/solving/variant.h"

#define MW_TYPE_VARIANT_SEARCH (mw_variant_search_get_type ())
G_DECLARE_FINAL_TYPE (MwVariantSearch, mw_variant_search, MW, VARIANT_SEARCH, GObject)

MwVariantSearch *mw_variant_search_new (void);
/* Of MwVariant. */
GListModel *mw_variant_search_get_found (MwVariantSearch *self);

/* Empties the list. Keeps copies of what the recipe points to. */
void mw_variant_search_start (MwVariantSearch *self, const MwRecipe *recipe);
/* What has been found stays listed. */
void mw_variant_search_cancel (MwVariantSearch *self);
gboolean mw_variant_search_is_running (MwVariantSearch *self);
