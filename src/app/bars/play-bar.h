/* The clock, score and controls of a game, and how it ended. */
#pragma once

#include <adwaita.h>

#include "model/session.h"

#define MW_TYPE_PLAY_BAR (mw_play_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwPlayBar, mw_play_bar, MW, PLAY_BAR, AdwBin)

/* Shows the @session's game, which it may lack. @session may be NULL. */
void mw_play_bar_attach (MwPlayBar *self, MwSession *session, gboolean has_next_level);
void mw_play_bar_update (MwPlayBar *self);
