/* Arcade boards that could have been drawn by hand. A frame holds the pen and the start. A grid of
 * streets is laid around it, and some streets are closed, which joins the blocks between them into
 * wall pieces. Of several attempts, the one that is most like real boards is taken. */
#pragma once

#include "core/level.h"
#include "core/random.h"

typedef struct {
  /* If negative, one or two. A board has fewer if no more fit. */
  int n_tunnels;
  /* Without one, the pen is open to the player. */
  gboolean has_gate;
  /* In place of being mirrored. Tunnels then come in pairs, but for one through the middle. */
  gboolean is_rotated;
} MwBoardOptions;

MwLevel *mw_board_draw (int rows, int cols, MwBoardOptions options, MwRandom *random);
/* The @frame with new streets around its pen, tunnels, markers, pins and locked cells. */
MwLevel *mw_board_draw_around (const MwLevel *frame, MwRandom *random);

int mw_board_count_tunnels (const MwLevel *level);

/* Walls @pen in, with a gate at the top and ghosts inside. */
void mw_board_add_pen (MwLevel *level, MwRect pen);
