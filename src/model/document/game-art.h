/* What has been learnt from a game's file that a level is, or is like. It is shared by reference,
 * between threads too. */
#pragma once

#include "formats/tilemap/retiler.h"
#include "solve/layout/terrain.h"

typedef struct {
  MwArtUse *use;
  /* NULL if the file has no tiles to show. */
  MwRetiler *retiler;
  /* Whether new levels belong into the file, and not into copies of it. */
  gboolean wants_joining;
} MwGameArt;

/* Slow. NULL if the file cannot be read, or is too large. The @prepared reading is not run. */
MwGameArt *mw_game_art_load (const MwReading *prepared);
/* These take NULL. */
MwGameArt *mw_game_art_ref (MwGameArt *self);
void mw_game_art_unref (MwGameArt *self);
MwArtwork *mw_game_art_draw (MwGameArt *self, const MwLevel *level);

static inline const MwArtUse *
mw_game_art_get_use (const MwGameArt *self)
{
  return self != NULL ? self->use : NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwGameArt, mw_game_art_unref)
