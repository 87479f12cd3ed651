#pragma once

#include "render/scene.h"

/* Draws the tunnels, fixtures and pins of @cells, with the first of those at the origin. */
void mw_fixture_shapes_draw (const MwScene *scene, cairo_t *cr, int size, MwRect cells);
