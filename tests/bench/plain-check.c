/* The baseline for `mazewright-cli check`: reads a well-formed .maze file and prints its steps. It
 * knows `wrap: left-right` and teleporters, and pays nothing for them in a level without. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rivals.h"

#define MOST_TELEPORTERS 128
#define TELEPORTER 2

/* The two ends of each pair stand side by side. */
static int teleporters[MOST_TELEPORTERS];
static int n_teleporters;
static int wraps;

static int
find_partner (int cell)
{
  int i = 0;

  while (teleporters[i] != cell)
    i++;
  return teleporters[i ^ 1];
}

/* plain_bfs(), with tunnels and teleporters. */
static int
search_with_shortcuts (unsigned char *walls, int rows, int cols, int start, int end)
{
  size_t n_cells = (size_t) rows * cols;
  int *distances = memset (malloc (n_cells * sizeof (int)), -1, n_cells * sizeof (int));
  int *queue = malloc (n_cells * sizeof (int));
  size_t tail = 0;
  int steps;

  for (int i = 0; i < n_teleporters; i++)
    walls[teleporters[i]] = TELEPORTER;
  distances[start] = 0;
  queue[tail++] = start;
  for (size_t head = 0; head < tail && queue[head] != end; head++) {
    int cell = queue[head];
    int col = cell % cols;
    const int neighbours[] = { col > 0 ? cell - 1
                               : wraps ? cell + cols - 1
                                       : -1,
                               col + 1 < cols ? cell + 1
                               : wraps        ? cell - col
                                              : -1,
                               cell - cols, (size_t) cell + cols < n_cells ? cell + cols : -1 };

#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
      int next = neighbours[i];

      if (next < 0 || walls[next] == 1)
        continue;
      if (walls[next] == TELEPORTER)
        next = find_partner (next);
      if (distances[next] < 0) {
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

int
main (int argc, char **argv)
{
  static char line[16400];
  FILE *file = argc == 2 ? fopen (argv[1], "r") : NULL;
  unsigned char *walls;
  int rows = 0, cols = 0, start = 0, end = 0;

  while (file != NULL && fgets (line, sizeof line, file) != NULL && line[0] != '\n') {
    int at[4];

    sscanf (line, "size: %dx%d", &rows, &cols);
    wraps |= strcmp (line, "wrap: left-right\n") == 0;
    if (n_teleporters < MOST_TELEPORTERS &&
        sscanf (line, "teleporter: %d,%d %d,%d", at, at + 1, at + 2, at + 3) == 4) {
      teleporters[n_teleporters++] = at[0] * cols + at[1];
      teleporters[n_teleporters++] = at[2] * cols + at[3];
    }
  }
  if (rows <= 0 || cols <= 0)
    return 2;
  walls = malloc ((size_t) rows * cols);
  for (int row = 0; row < rows && fgets (line, sizeof line, file) != NULL; row++) {
    for (int col = 0; col < cols; col++)
      walls[row * cols + col] = line[col] == '#';
    if (strchr (line, 'S') != NULL)
      start = row * cols + (int) (strchr (line, 'S') - line);
    if (strchr (line, 'E') != NULL)
      end = row * cols + (int) (strchr (line, 'E') - line);
  }
  printf ("solvable in %d steps\n", wraps || n_teleporters > 0
                                        ? search_with_shortcuts (walls, rows, cols, start, end)
                                        : plain_bfs (walls, rows, cols, start, end));
  free (walls);
  fclose (file);
  return 0;
}
