/* The strokes that symbols are made of. */
#pragma once

#include "render/palette.h"

/* In pixels to a cell. */
#define MW_LETTERED_FROM 14

/* Starts a drawing in which the cell runs from -0.5 to 0.5. cairo_restore() ends it. */
void mw_sketch_begin (cairo_t *cr, double x, double y, double size);
/* What is then drawn pointing right points that way. */
void mw_sketch_turn (cairo_t *cr, MwDirection direction);
void mw_sketch_add_rounded_square (cairo_t *cr, double half, double radius);
void mw_sketch_add_arrow (cairo_t *cr, double left, double right, double middle,
                          double half_height);
/* With an outline in the floor's colour, which keeps a symbol distinct on walls, routes and heat.
 */
void mw_sketch_fill (cairo_t *cr, const MwPalette *palette, MwColour colour);

char *mw_sketch_dup_initial (const char *name);
/* Outside such a drawing: a letter or two around a point, if a cell of @size has room for them. */
void mw_sketch_write (cairo_t *cr, MwColour colour, const char *text, double x, double y,
                      double size);
