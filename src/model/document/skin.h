/* Learns from the game's file that a document is, or is like, and keeps it shown in that file's
 * tiles.
 *
 * Signals:
 *   changed (GArray *rects)   The MwRects cover the cells that look different; NULL means all.
 */
#pragma once

#include "model/document/document.h"
#include "model/document/game-art.h"

#define MW_TYPE_SKIN (mw_skin_get_type ())
G_DECLARE_FINAL_TYPE (MwSkin, mw_skin, MW, SKIN, GObject)

MwSkin *mw_skin_new (MwDocument *document);
/* NULL if there is no art, or none yet for a level of this size. */
MwArtwork *mw_skin_get_artwork (MwSkin *self);
/* NULL without such a file. If that is still being read, it waits. */
MwGameArt *mw_skin_get_art (MwSkin *self);
