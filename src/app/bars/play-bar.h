/* The score and the controls while a level is played. */
#pragma once

#include <adwaita.h>

#include "model/play/game.h"

#define MW_TYPE_PLAY_BAR (mw_play_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwPlayBar, mw_play_bar, MW, PLAY_BAR, AdwBin)

/* Follows a game that it does not own, or with NULL stops. @best is in milliseconds, or -1. */
void mw_play_bar_attach (MwPlayBar *self, const MwGame *game, gint64 best);
void mw_play_bar_update (MwPlayBar *self);
