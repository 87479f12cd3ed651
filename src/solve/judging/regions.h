/* A level reduced to what its fixtures join. Each node is a fixture, or a region of floor in which
 * the player goes where they like. */
#pragma once

#include "solve/judging/summary.h"

#define MW_NO_NODE (-1)

typedef struct {
  /* One of its cells. */
  MwCell cell;
  int treats;
  /* NULL for a region. */
  const MwFixture *fixture;
  /* Its edges end where the next node's begin. */
  int first_edge;
} MwRegionNode;

typedef struct {
  int from;
  int to;
  /* Set if only this arrow keeps the step from being taken. Doors are the node's own matter. */
  const MwFixture *against;
} MwEdge;

typedef struct {
  MwLevel *level;
  /* With one more, for the end of the edges. */
  MwRegionNode *nodes;
  int n_nodes;
  GArray *edges;
  int start;
  int end;
  int all_treats;

  /*< private >*/
  GArray *ports;
  int *node_of_port;
} MwRegions;

/* From the @root of the level's connectivity tree. */
MwRegions *mw_regions_new (const MwLevel *level, const MwSummary *root, GArray *ports);
void mw_regions_free (MwRegions *self);

/* The node of a cell on or beside a fixture; MW_NO_NODE for any other. */
int mw_regions_find_port (const MwRegions *self, MwCell cell);
/* The node of each cell, row by row, or MW_NO_NODE. */
int *mw_regions_label (const MwRegions *self);

static inline const MwEdge *
mw_regions_get_edge (const MwRegions *self, int edge)
{
  return &g_array_index (self->edges, MwEdge, edge);
}
