#pragma once

#include "render/scene.h"

/* The colours for the desktop's current style. */
const MwPalette *mw_theme_get_palette (void);

/* Gives the scene the @artwork, which may be NULL, and the colours that stand out from it. */
void mw_theme_apply (MwScene *scene, const MwArtwork *artwork);
