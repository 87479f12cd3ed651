/* A beam search over the game itself. Many games are played side by side; after each tick, all try
 * every key, and only those that a guide likes best go on. A beam that is wider than the number of
 * different games tries everything. */
#pragma once

#include <gio/gio.h>

#include "solve/record/guide.h"

/* For one search, as MwChase counts it: a second or two. */
#define MW_BEAM_WORK ((gint64) 150000000)

/* The MwDirection for each tick of the first win without a death, in fewer than @most_ticks; or
 * NULL. The @chase must not have begun, and is spoilt. */
GByteArray *mw_beam_search (MwChase *chase, MwGuide *guide, int width, int most_ticks,
                            GCancellable *cancellable);
