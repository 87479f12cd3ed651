/* An order in which to decide the corridors. A junction is open from its first corridor until its
 * last, and the fewer are open at once, the cheaper the sweep is. */
#pragma once

#include "solve/tours/corridors.h"

/* So that the number of an open junction's piece of walk fits in four bits. */
#define MW_MAX_OPEN 15

typedef struct {
  int corridor;
  /* For each of its ends: its place among the open junctions, and whether this is its first
   * corridor, or its last. A loop's second end does neither. */
  guint8 slots[2];
  guint8 opens[2];
  guint8 closes[2];
} MwSweepStep;

/* A step for each corridor: the best of @n_tries orders. @width gets how many slots it uses. NULL
 * if each would need more than MW_MAX_OPEN. */
MwSweepStep *mw_sweep_order_find (const MwCorridors *graph, int n_tries, int *width);
