/* All that the rest of a level can tell about one rectangle of it: which cells along its sides are
 * joined inside it, and what those regions hold. */
#pragma once

#include "solve/judging/ports.h"

/* One allocation, released with g_free(). Regions are numbered from 1, and 0 means none. A region
 * is listed only if it touches a side or holds a marker or a port. */
typedef struct {
  gsize size;
  int n_regions;
  int start;
  int end;
  int all_treats;
  int n_ports;
  /* By MwDirection. A side on an edge of the level that does not wrap has length 0. */
  int side_lengths[MW_N_DIRECTIONS];
  /* For each region from 0 to n_regions. The regions of the ports and of the sides follow. */
  int treats[];
} MwSummary;

MwSummary *mw_summary_new_for_block (const MwLevel *level, const GArray *ports, int block_row,
                                     int block_col);

/* Joins four quarters, given in reading order. Those beyond the level's edge are NULL. */
MwSummary *mw_summary_new_merged (const MwSummary *const quarters[4]);

/* The region of each port, and of each cell along a side. */
const int *mw_summary_get_ports (const MwSummary *self);
const guint16 *mw_summary_get_side (const MwSummary *self, MwDirection side);

gboolean mw_summary_equal (const MwSummary *self, const MwSummary *other);
