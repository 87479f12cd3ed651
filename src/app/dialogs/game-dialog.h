/* Shows the game options in force, and sets them for the level or its project. */
#pragma once

#include "app/dialogs/form.h"
#include "model/session.h"

#define MW_TYPE_GAME_DIALOG (mw_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwGameDialog, mw_game_dialog, MW, GAME_DIALOG, MwForm)

void mw_game_dialog_show (GtkWindow *parent, MwSession *session);
