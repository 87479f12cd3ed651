/* The current tool's settings, and the level's symmetry. */
#pragma once

#include <adwaita.h>

#include "model/editing/editor.h"

#define MW_TYPE_OPTIONS_BAR (mw_options_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwOptionsBar, mw_options_bar, MW, OPTIONS_BAR, AdwBin)

/* The editor takes on the bar's settings. */
void mw_options_bar_attach (MwOptionsBar *self, MwEditor *editor);

void mw_options_bar_grow_brush (MwOptionsBar *self, int by);
void mw_options_bar_toggle_filled (MwOptionsBar *self);
void mw_options_bar_cycle_paint (MwOptionsBar *self);
