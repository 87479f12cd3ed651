/* The pictures of fixtures and tunnels. Each has a shape of its own, and a name or a pair a letter
 * or a number, so that none depends on colour. */
#pragma once

#include "render/palette.h"

MwColour mw_fixture_kind_get_colour (MwFixtureKind kind, const MwPalette *palette);
/* For one of the @fixtures. Keys and doors go by their name. */
MwColour mw_fixture_get_colour (const MwFixture *fixture, const MwFixtures *fixtures,
                                const MwPalette *palette);

/* With its key @held, a key is gone and a door stands open. */
void mw_symbol_draw_fixture (cairo_t *cr, const MwPalette *palette, const MwLevel *level,
                             const MwFixture *fixture, MwKeys held, double x, double y,
                             double size);
void mw_symbol_draw_tunnel_mouth (cairo_t *cr, const MwPalette *palette, MwDirection outwards,
                                  double x, double y, double size);
