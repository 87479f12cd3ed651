#pragma once

#include "render/scene.h"

/* The flat colours of @cells: a pixel for each cell or, zoomed out further, for each square of
 * cells. */
cairo_surface_t *mw_ground_render (const MwScene *scene, MwScale scale, MwRect cells);

/* The colour of a search's cell with that shade. */
MwColour mw_ground_shade (const MwScene *scene, MwAlgorithm algorithm, int shade);
