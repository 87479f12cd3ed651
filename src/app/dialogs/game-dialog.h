/* Sets a level's game options. */
#pragma once

#include "app/dialogs/form.h"
#include "model/document/document.h"

#define MW_TYPE_GAME_DIALOG (mw_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwGameDialog, mw_game_dialog, MW, GAME_DIALOG, MwForm)

void mw_game_dialog_show (GtkWindow *parent, MwDocument *document);
