/* Dresses any level in the tiles of one map, just as patching the map would. */
#pragma once

#include "formats/reading.h"
#include "render/artwork.h"

/* Larger levels are shown plain: every edit retiles the whole. */
#define MW_MOST_DRESSED_CELLS (1024 * 1024)

typedef struct MwDresser MwDresser;

/* Takes a @model of a tile map. NULL if that has no art to show. */
MwDresser *mw_dresser_new (MwReading *model);
MwDresser *mw_dresser_ref (MwDresser *self);
void mw_dresser_unref (MwDresser *self);

/* For any thread. NULL if the level is too large. */
MwArtwork *mw_dresser_dress (MwDresser *self, const MwLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDresser, mw_dresser_unref)
