/* The controls for watching a search. */
#pragma once

#include <adwaita.h>

#include "model/play/playback.h"

#define MW_TYPE_WATCH_BAR (mw_watch_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwWatchBar, mw_watch_bar, MW, WATCH_BAR, AdwBin)

/* Controls the @playback, or with NULL hides. */
void mw_watch_bar_attach (MwWatchBar *self, MwPlayback *playback);
