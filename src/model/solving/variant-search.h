/* An order that is being filled off the main thread. */
#pragma once

#include "generate/level-batch.h"

typedef struct MwVariantSearch MwVariantSearch;

/* Keeps copies of what the recipe points to. @callback is called even after cancelling. */
MwVariantSearch *mw_variant_search_start (const MwRecipe *recipe, GAsyncReadyCallback callback,
                                          gpointer user_data);
void mw_variant_search_cancel (MwVariantSearch *self);

/* Takes the next level that has been found so far. FALSE if there is none yet. */
gboolean mw_variant_search_take_found (MwVariantSearch *self, MwCandidate *candidate);

/* The result of mw_level_batch_generate(). The job is gone once the callback returns. */
GArray *mw_variant_search_finish (GAsyncResult *result, GError **error);
