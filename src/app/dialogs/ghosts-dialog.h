/* Asks where the ghosts of a board start, for a game that places them in code. */
#pragma once

#include "app/dialogs/form.h"
#include "model/session.h"

#define MW_TYPE_GHOSTS_DIALOG (mw_ghosts_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwGhostsDialog, mw_ghosts_dialog, MW, GHOSTS_DIALOG, MwForm)

/* The session's level must have no ghosts. */
void mw_ghosts_dialog_show (GtkWindow *parent, MwSession *session);
