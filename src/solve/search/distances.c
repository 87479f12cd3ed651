#include "solve/search/distances.h"

#define VISITS_BETWEEN_CANCEL_CHECKS 65536

/* Catches up with the graph, of whose nodes it had room for @size. */
static void
make_room (MwDistances *self, int size)
{
  self->order = g_renew (int, self->order, self->graph->size);
  self->steps = g_renew (int, self->steps, self->graph->size);
  memset (self->steps + size, MW_UNREACHED, sizeof (int) * (self->graph->size - size));
}

static MwDistances *
distances_new (const MwGraph *graph)
{
  MwDistances *self = g_memdup2 (&(MwDistances){ graph }, sizeof *self);

  make_room (self, 0);
  return self;
}

static inline void
reach (MwDistances *self, int node, int steps)
{
  if (mw_graph_is_wall (self->graph, node) || self->steps[node] != MW_UNREACHED)
    return;
  self->steps[node] = steps;
  self->order[self->n_reached++] = node;
}

/* Visits the order from @position on, up to a special node or for a while. Returns where it
 * stopped. Ordinary steps are the same forwards and backwards. */
static int
visit_ordinary (MwDistances *self, int position)
{
  const guint8 *nodes = self->graph->nodes;
  const int stride = self->graph->stride;
  const int moves[] = { -1, 1, -stride, stride };
  int *steps = self->steps;
  int *order = self->order;
  int length = self->n_reached;

  for (int last = position + VISITS_BETWEEN_CANCEL_CHECKS;
       position < MIN (length, last) && !(nodes[order[position]] & MW_NODE_SPECIAL); position++) {
    int node = order[position];
    int further = steps[node] + 1;

#pragma GCC unroll 4
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int next = node + moves[direction];

      if (!(nodes[next] & MW_NODE_WALL) && steps[next] == MW_UNREACHED) {
        steps[next] = further;
        order[length++] = next;
      }
    }
  }
  self->n_reached = length;
  return position;
}

static gboolean
has_work (const MwDistances *self, int position)
{
  return position < self->n_reached && !g_cancellable_is_cancelled (self->graph->cancellable);
}

MwDistances *
mw_distances_from (MwGraph *graph, MwCell origin)
{
  MwDistances *self = distances_new (graph);

  reach (self, mw_graph_get_node (graph, origin), 0);
  for (int i = 0; has_work (self, i); i = visit_ordinary (self, i + 1)) {
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int size = graph->size;
      int next = mw_graph_explore (graph, self->order[i], direction);

      if (graph->size > size)
        make_room (self, size);
      reach (self, next, self->steps[self->order[i]] + 1);
    }
  }
  return self;
}

MwDistances *
mw_distances_to (const MwGraph *graph, const MwGrid *goals)
{
  MwDistances *self = distances_new (graph);
  int before[MW_MAX_STEPS_IN];

  for (MwCell goal = MW_NO_CELL; mw_grid_next (goals, &goal);)
    for (int node = mw_graph_get_node (graph, goal); node < graph->size; node += graph->layer_size)
      reach (self, node, 0);
  for (int i = 0; has_work (self, i); i = visit_ordinary (self, i + 1))
    for (int j = 0, count = mw_graph_list_steps_in (graph, self->order[i], before); j < count; j++)
      reach (self, before[j], self->steps[self->order[i]] + 1);
  return self;
}

void
mw_distances_free (MwDistances *self)
{
  g_free (self->steps);
  g_free (self->order);
  g_free (self);
}

int
mw_distances_find_nearest (const MwDistances *self, MwCell cell)
{
  const MwGraph *graph = self->graph;
  int nearest = MW_BLOCKED;

  for (int node = mw_graph_get_node (graph, cell); node < graph->size; node += graph->layer_size)
    if (self->steps[node] != MW_UNREACHED &&
        (nearest == MW_BLOCKED || self->steps[node] < self->steps[nearest]))
      nearest = node;
  return nearest;
}

int
mw_distances_step_back (const MwDistances *self, int node)
{
  int before[MW_MAX_STEPS_IN];

  for (int i = 0, count = mw_graph_list_steps_in (self->graph, node, before); i < count; i++)
    if (self->steps[before[i]] == self->steps[node] - 1)
      return before[i];
  return MW_BLOCKED;
}
