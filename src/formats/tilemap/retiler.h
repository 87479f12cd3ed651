/* Shows any level in the tiles of one map, just as patching the map would. */
#pragma once

#include "formats/reading.h"
#include "render/artwork.h"

/* Larger levels are shown plain: every edit retiles the whole. */
#define MW_MOST_RETILED_CELLS (1024 * 1024)

typedef struct MwRetiler MwRetiler;

/* Takes a @model of a tile map. NULL if that has no art to show. */
MwRetiler *mw_retiler_new (MwReading *model);
MwRetiler *mw_retiler_ref (MwRetiler *self);
void mw_retiler_unref (MwRetiler *self);

/* For any thread. NULL if the level is too large. */
MwArtwork *mw_retiler_retile (MwRetiler *self, const MwLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRetiler, mw_retiler_unref)
