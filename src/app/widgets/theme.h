#pragma once

#include "render/palette.h"

/* The colours for the desktop's current style. */
const MwPalette *mw_theme_get_palette (void);
