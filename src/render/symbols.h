/* The things that stand on cells, each drawn around its centre to fit a cell of @size. */
#pragma once

#include "core/level.h"
#include "render/palette.h"

/* The start is a disc with an arrow, and the end a square with a flag. */
void mw_symbol_draw_marker (cairo_t *cr, const MwPalette *palette, MwKind kind, double x, double y,
                            double size);
void mw_symbol_draw_treat (cairo_t *cr, const MwPalette *palette, double x, double y, double size);
/* A ghost, a pellet, or a diamond with an initial. A pellet that need not be eaten is hollow. */
void mw_symbol_draw_pin (cairo_t *cr, const MwPalette *palette, const MwPin *pin,
                         gboolean is_on_treat, double x, double y, double size);
/* A ring that points a cell out. It reaches half a cell beyond it. */
void mw_symbol_draw_alert (cairo_t *cr, const MwPalette *palette, MwColour colour, double x,
                           double y, double size);

void mw_symbol_draw_mark (cairo_t *cr, const MwPalette *palette, MwMark mark, double x, double y,
                          double size);

/* The steps of a walk out of a cell. Each keeps to the right, so a way walked twice shows two
 * lines. */
void mw_symbol_draw_exits (cairo_t *cr, const MwPalette *palette, guint exits, double x, double y,
                           double size);

/* Both markers of a level whose corner is at the origin. */
void mw_symbols_draw_markers (cairo_t *cr, const MwPalette *palette, const MwLevel *level,
                              double cell_size, double size);
