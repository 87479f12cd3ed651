/* The player and the ghosts, each drawn around its centre to fit a cell of @size. */
#pragma once

#include "render/palette.h"
#include "solve/chase/chase.h"

/* A hood with a ragged hem, inside mw_sketch_begin(). */
void mw_character_add_hood (cairo_t *cr);
/* Each of the four roles has a colour and a crest. A frightened ghost is an outline, and of an
 * eaten one only the eyes are left. */
void mw_character_draw_ghost (cairo_t *cr, const MwPalette *palette, int number, MwGhostState state,
                              MwDirection facing, double x, double y, double size);
void mw_character_draw_player (cairo_t *cr, const MwPalette *palette, MwDirection facing, double x,
                               double y, double size);
