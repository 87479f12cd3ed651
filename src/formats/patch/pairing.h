#pragma once

#include "core/geometry.h"

/* Pairs as many of the cells @from with cells @to as can be, with the least distance in all. Both
 * are arrays of MwCell in reading order. Returns for each of @from its partner's index, or -1. */
int *mw_pair_cells (const GArray *from, const GArray *to);
