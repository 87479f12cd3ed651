/* The pictures of fixtures and tunnels. Each has a shape of its own, and a name or a pair a letter
 * or a number, so that none depends on colour. */
#pragma once

#include "render/palette.h"

/* With its key @held, a key is gone and a door stands open. */
void mw_symbol_draw_fixture (cairo_t *cr, const MwPalette *palette, const MwLevel *level,
                             const MwFixture *fixture, MwKeys held, double x, double y,
                             double size);
void mw_symbol_draw_tunnel_mouth (cairo_t *cr, const MwPalette *palette, MwDirection outwards,
                                  double x, double y, double size);
