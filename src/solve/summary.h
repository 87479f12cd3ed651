/* All that the rest of a level can tell about one rectangle of it: which cells along its sides are
 * joined inside it, and what those regions hold. */
#pragma once

#include "core/level.h"

/* One allocation, released with g_free(). Regions are numbered from 1, and 0 means none. A region
 * is listed only if it touches a side or holds a marker. */
typedef struct {
  gsize size;
  int n_regions;
  int start;
  int end;
  int all_treats;
  /* By MwDirection. A side on the edge of the level leads nowhere, and has length 0. */
  int side_lengths[MW_N_DIRECTIONS];
  /* For each region from 0 to n_regions. The sides follow, as a guint16 region for each cell. */
  int treats[];
} MwSummary;

MwSummary *mw_summary_new_for_block (const MwLevel *level, int block_row, int block_col);

/* Joins four quarters, given in reading order. Those beyond the level's edge are NULL. */
MwSummary *mw_summary_new_merged (const MwSummary *const quarters[4]);

gboolean mw_summary_equal (const MwSummary *self, const MwSummary *other);
