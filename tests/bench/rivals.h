/* What Mazewright is measured against. Cells are indices into a byte grid with 1 for wall. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/* The baseline: an array queue and int32 distances, allocation included. It stops at the end. */
int plain_bfs (const unsigned char *walls, int rows, int cols, int start, int end);

/* Building the graph is not timed. */
void *igraph_prepare (const unsigned char *walls, int rows, int cols);
int igraph_steps (void *graph, int start, int end);
void igraph_release (void *graph);

/* Gives only the verdict. */
int opencv_connected (const unsigned char *walls, int rows, int cols, int start, int end);

#ifdef __cplusplus
}
#endif
