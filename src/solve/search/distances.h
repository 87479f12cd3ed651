/* The fewest steps between every node of a graph and one origin, for analyses that need them all.
 */

#pragma once

#include "solve/search/graph.h"

#define MW_UNREACHED (-1)

typedef struct {
  /* Borrowed. */
  const MwGraph *graph;
  /* For each node. */
  int *steps;
  /* The nodes that were reached, nearest first. */
  int *order;
  int n_reached;
} MwDistances;

/* From a floor cell. Afterwards the @graph has every layer that can be reached from there. Both
 * are incomplete if the graph's work is cancelled. */
MwDistances *mw_distances_from (MwGraph *graph, MwCell origin);
/* To the nearest of the @goals, with any keys, within the layers that the @graph has. */
MwDistances *mw_distances_to (const MwGraph *graph, const MwGrid *goals);
void mw_distances_free (MwDistances *self);

/* In the first layer. */
static inline int
mw_distances_get (const MwDistances *self, MwCell cell)
{
  return self->steps[mw_graph_get_node (self->graph, cell)];
}

/* These two are for distances from an origin. The nearest node of @cell, or MW_BLOCKED. */
int mw_distances_find_nearest (const MwDistances *self, MwCell cell);
/* The node before @node on a shortest way to it. */
int mw_distances_step_back (const MwDistances *self, int node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDistances, mw_distances_free)
