#pragma once

#include "render/scene.h"

/* Below this many pixels to a cell, the ground shows everything as flat colour. */
#define MW_SHAPES_FROM 8

/* Draws what goes over the @ground of @cells, with the first of them at the origin. Without a
 * ground, walls keep their corners. */
void mw_shapes_draw (const MwScene *scene, cairo_t *cr, int size, MwRect cells,
                     cairo_surface_t *ground);

/* Draws the whole level but its markers with shapes alone, for pictures that can be enlarged. */
void mw_shapes_draw_as_vectors (const MwScene *scene, cairo_t *cr, int size);
