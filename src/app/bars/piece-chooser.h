/* The settings of the tool that places pieces.
 *
 * Signals:
 *   changed ()
 */
#pragma once

#include <adwaita.h>

#include "model/editing/editor.h"

#define MW_TYPE_PIECE_CHOOSER (mw_piece_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MwPieceChooser, mw_piece_chooser, MW, PIECE_CHOOSER, AdwBin)

MwPiece mw_piece_chooser_get_piece (MwPieceChooser *self);
void mw_piece_chooser_cycle_kind (MwPieceChooser *self);
/* To the next direction or name. */
void mw_piece_chooser_cycle_detail (MwPieceChooser *self);
/* Says what the designer can do next. */
void mw_piece_chooser_update (MwPieceChooser *self, MwEditor *editor);
