/* Where a walk is, and how it got there. */
#pragma once

#include "core/movement.h"

typedef enum {
  MW_BFS,
  MW_DFS,
  MW_N_ALGORITHMS
} MwAlgorithm;

/* In place of a number of steps. */
#define MW_NO_ROUTE (-1)

/* A search keeps a byte for each cell with each set of keys: as many as the largest plain level. */
#define MW_MAX_STATES ((gint64) MW_MAX_SIDE * MW_MAX_SIDE)

typedef struct {
  MwCell cell;
  /* Only those that open something. */
  MwKeys keys;
  /* After stepping back: the way that the walk goes on from here. */
  MwDirection onwards;
} MwPlace;
