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

/* A tile that could stand on a cell whose art is a guess. */
typedef struct {
  guint32 gid;
  /* The cell and its eight neighbours with that tile, and the level once it is picked. */
  MwArtwork *artwork;
  MwLevel *level;
} MwTileChoice;

/* Of MwTileChoice, the guess first. Empty if the cell is no guess. */
GArray *mw_retiler_list_choices (MwRetiler *self, const MwLevel *level, MwCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRetiler, mw_retiler_unref)
