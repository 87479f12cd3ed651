#include "solve/rating/shapes.h"

/* Four neighbours and a teleporter's partner. */
#define MAX_JOINS (MW_N_DIRECTIONS + 1)

guint8 *
mw_shapes_list_reached (const MwDistances *from_start)
{
  const MwGraph *graph = from_start->graph;
  const MwFixtures *fixtures = graph->level->details.fixtures;
  const int layer_size = graph->layer_size;
  guint8 *restrict is_reached = g_malloc0 (layer_size);

  for (const int *steps = from_start->steps; steps < from_start->steps + graph->size;
       steps += layer_size)
    for (int node = 0; node < layer_size; node++)
      is_reached[node] |= steps[node] != MW_UNREACHED;
  for (const MwFixture *fixture = fixtures->items; fixture < fixtures->items + fixtures->count;
       fixture++)
    if (mw_fixture_takes (fixture, MW_TAKES_PARTNER) &&
        is_reached[mw_graph_get_node (graph, fixture->cell)])
      is_reached[mw_graph_get_node (graph, fixture->partner)] = TRUE;
  return is_reached;
}

/* The next cell's node, across a tunnel too, whether or not a step can be taken there. */
static inline int
get_neighbour (const MwGraph *graph, int node, MwDirection direction)
{
  if (!mw_graph_is_special (graph, node))
    return node + graph->moves[direction];
  return mw_graph_get_node (
      graph, mw_level_get_neighbour (graph->level, mw_graph_get_cell (graph, node), direction));
}

/* Lists those of the cells joined to @node that @is_among has. Returns how many. */
static inline int
list_joins (const MwGraph *graph, const guint8 *is_among, int node, int joins[MAX_JOINS])
{
  const MwFixture *fixture =
      mw_graph_is_special (graph, node)
          ? mw_level_get_fixture (graph->level, mw_graph_get_cell (graph, node))
          : NULL;
  int count = 0;

#pragma GCC unroll 4
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    joins[count] = get_neighbour (graph, node, direction);
    count += is_among[joins[count]];
  }
  if (mw_fixture_takes (fixture, MW_TAKES_PARTNER)) {
    joins[count] = mw_graph_get_node (graph, fixture->partner);
    count += is_among[joins[count]];
  }
  return count;
}

/* The only one of them, or MW_BLOCKED if there are more or none. */
static inline int
find_only_join (const MwGraph *graph, const guint8 *is_among, int node)
{
  const int stride = graph->stride;
  const guint8 *at = is_among + node;
  int joins[MAX_JOINS];

  if (mw_graph_is_special (graph, node))
    return list_joins (graph, is_among, node, joins) == 1 ? joins[0] : MW_BLOCKED;
  if (at[-1] + at[1] + at[-stride] + at[stride] != 1)
    return MW_BLOCKED;
  return node + at[1] - at[-1] + (at[stride] - at[-stride]) * stride;
}

MwShapes
mw_shapes_count (const MwGraph *graph, const guint8 *is_reached)
{
  MwShapes shapes = { 0 };
  gint64 ends_of_joins = 0;
  int open_squares = 0;
  int n_cells = 0;
  int joins[MAX_JOINS];

  for (int node = 0; node < graph->layer_size; node++) {
    int n_ways;
    int right;

    if (!is_reached[node])
      continue;
    n_ways = mw_graph_count_ways (graph, node);
    right = get_neighbour (graph, node, MW_RIGHT);
    n_cells++;
    shapes.dead_ends += n_ways == 1;
    shapes.junctions += n_ways >= 3;
    ends_of_joins +=
        mw_graph_is_special (graph, node) ? list_joins (graph, is_reached, node, joins) : n_ways;
    open_squares += is_reached[right] & is_reached[get_neighbour (graph, node, MW_DOWN)] &
                    is_reached[get_neighbour (graph, right, MW_DOWN)];
  }
  /* By Euler's formula, a connected floor has one loop for each join beyond those of a tree. Four
   * cells of floor in a square are such a loop, but not one that anybody walks round. On a torus
   * without walls, the last square closes no loop that the others left. */
  shapes.loops = (int) (ends_of_joins / 2 - n_cells + 1 - MIN (open_squares, n_cells - 1));
  return shapes;
}

/* Peels each dead end back to where it leaves the rest. */
guint8 *
mw_shapes_list_branches (const MwDistances *from_start)
{
  /* A copy, which the compiler need not read again after each write. */
  const MwGraph graph = *from_start->graph;
  const int start = mw_graph_get_node (&graph, graph.level->details.start);
  const int end = mw_graph_get_node (&graph, graph.level->details.end);
  g_autofree guint8 *is_left = mw_shapes_list_reached (from_start);
  guint8 *is_branch = g_malloc0 (graph.size);

  for (int first = 0; first < graph.layer_size; first++) {
    for (int node = first, next;
         is_left[node] && (next = find_only_join (&graph, is_left, node)) != MW_BLOCKED &&
         node != start && node != end &&
         !(mw_graph_is_special (&graph, node) &&
           mw_level_get_opener (graph.level, mw_graph_get_cell (&graph, node)) != 0);
         node = next) {
      is_left[node] = FALSE;
      is_branch[node] = TRUE;
    }
  }
  for (int first = graph.layer_size; first < graph.size; first += graph.layer_size)
    memcpy (is_branch + first, is_branch, graph.layer_size);
  return is_branch;
}
