/* The cells at which fixtures meet the rest of the floor. The connectivity tree treats a fixture's
 * own cell as wall, and says which region each cell next to one belongs to. */
#pragma once

#include "core/level.h"

typedef struct {
  /* The block's place in the order in which the tree merges them. */
  guint32 block;
  MwCell cell;
  /* The position among the level's fixtures of the one on this cell, or -1. */
  int fixture;
} MwPort;

/* An array of MwPort, by block and then in reading order. */
GArray *mw_ports_list (const MwLevel *level);
int mw_port_compare (const MwPort *a, const MwPort *b);

/* Those of one block. Returns how many. */
int mw_ports_in_block (const GArray *ports, int block_row, int block_col, const MwPort **first);
/* The position of the port on a cell, or -1. */
int mw_ports_find (const GArray *ports, MwCell cell);
