/* The rules that bots play by. For a board without ghosts it asks
 * where those start, and for a plain maze it is hidden. */
#pragma once

#include <adwaita.h>

#include "model/session.h"

#define MW_TYPE_PLAYTEST_PANEL (mw_playtest_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwPlaytestPanel, mw_playtest_panel, MW, PLAYTEST_PANEL, GtkListBoxRow)

/* @session may be NULL. */
void mw_playtest_panel_set_session (MwPlaytestPanel *self, MwSession *session);
