/* The boards on which the score for treats was fitted and is tested. */
#pragma once

#include "core/level.h"

typedef enum {
  ARCADE_BOARDS,
  BRAIDED_MAZES,
  SMALL_BOARDS,
  N_BOARD_KINDS
} BoardKind;

extern const char *const board_kind_names[];

/* Full of treats, with ghosts and pellets. Its size follows from the @seed. */
MwLevel *board_new (BoardKind kind, int seed);
