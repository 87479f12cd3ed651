#include <igraph.h>

#include "rivals.h"

void *
igraph_prepare (const unsigned char *walls, int rows, int cols)
{
  igraph_t *graph = malloc (sizeof *graph);
  igraph_vector_int_t edges;

  igraph_vector_int_init (&edges, 0);
  for (int cell = 0; cell < rows * cols; cell++) {
    const int neighbours[] = { cell % cols + 1 < cols ? cell + 1 : -1,
                               cell / cols + 1 < rows ? cell + cols : -1 };

    for (int i = 0; i < 2 && !walls[cell]; i++) {
      if (neighbours[i] >= 0 && !walls[neighbours[i]]) {
        igraph_vector_int_push_back (&edges, cell);
        igraph_vector_int_push_back (&edges, neighbours[i]);
      }
    }
  }
  igraph_create (graph, &edges, (igraph_integer_t) rows * cols, IGRAPH_UNDIRECTED);
  igraph_vector_int_destroy (&edges);
  return graph;
}

int
igraph_steps (void *graph, int start, int end)
{
  igraph_vector_int_t route;
  int steps;

  igraph_vector_int_init (&route, 0);
  igraph_get_shortest_path (graph, &route, NULL, start, end, IGRAPH_ALL);
  steps = (int) igraph_vector_int_size (&route) - 1;
  igraph_vector_int_destroy (&route);
  return steps;
}

void
igraph_release (void *graph)
{
  igraph_destroy (graph);
  free (graph);
}
