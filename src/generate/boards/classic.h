/* Arcade boards that could have been drawn by hand. */
#pragma once

#include "core/level.h"
#include "core/random.h"

/* With a negative number of tunnels, one or two. It has fewer than that if no more fit. */
MwLevel *mw_classic_draw (int rows, int cols, int n_tunnels, MwRandom *random);
/* The @frame with new streets around its pen, tunnels, markers, pins and locked cells. */
MwLevel *mw_classic_draw_around (const MwLevel *frame, MwRandom *random);
/* A pair in the top third and a pair in the bottom one, each in a corridor away from the middle. */
void mw_classic_add_pellets (MwLevel *level, MwRandom *random);
int mw_classic_count_tunnels (const MwLevel *level);

/* Walls @pen in, with a gate at the top and ghosts inside. */
void mw_board_add_pen (MwLevel *level, MwRect pen);
