/* Lets the designer pick the tile for a shape that the game's map has no example of. */
#pragma once

#include "app/dialogs/form.h"
#include "model/document/document.h"
#include "model/document/game-art.h"

#define MW_TYPE_TILE_DIALOG (mw_tile_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwTileDialog, mw_tile_dialog, MW, TILE_DIALOG, MwForm)

void mw_tile_dialog_show (GtkWindow *parent, MwDocument *document, MwGameArt *art, MwCell cell);
