/* The current tool's settings, and the level's symmetry. */
#pragma once

#include <adwaita.h>

#include "model/session.h"

#define MW_TYPE_OPTIONS_BAR (mw_options_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwOptionsBar, mw_options_bar, MW, OPTIONS_BAR, AdwBin)

/* The session's editor takes on the bar's settings. @session may be NULL. */
void mw_options_bar_set_session (MwOptionsBar *self, MwSession *session);
/* The actions that change those settings from the keyboard. */
void mw_options_bar_add_actions (MwOptionsBar *self, GActionMap *map);
