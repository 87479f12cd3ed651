#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "rivals.h"

int
plain_bfs (const unsigned char *walls, int rows, int cols, int start, int end)
{
  size_t n_cells = (size_t) rows * cols;
  int32_t *distances = memset (malloc (n_cells * sizeof (int32_t)), -1, n_cells * sizeof (int32_t));
  int32_t *queue = malloc (n_cells * sizeof (int32_t));
  size_t tail = 0;
  int steps;

  distances[start] = 0;
  queue[tail++] = start;
  for (size_t head = 0; head < tail && queue[head] != end; head++) {
    int cell = queue[head];
    int col = cell % cols;
    const int neighbours[] = { col > 0 ? cell - 1 : -1, col + 1 < cols ? cell + 1 : -1, cell - cols,
                               (size_t) cell + cols < n_cells ? cell + cols : -1 };

#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
      int next = neighbours[i];

      if (next >= 0 && !walls[next] && distances[next] < 0) {
        distances[next] = distances[cell] + 1;
        queue[tail++] = next;
      }
    }
  }
  steps = distances[end];
  free (distances);
  free (queue);
  return steps;
}
