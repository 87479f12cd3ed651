/* The baseline for `mazewright-cli check`: reads a well-formed .maze file and prints its steps. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rivals.h"

int
main (int argc, char **argv)
{
  static char line[16400];
  FILE *file = argc == 2 ? fopen (argv[1], "r") : NULL;
  unsigned char *walls;
  int rows = 0, cols = 0, start = 0, end = 0;

  while (file != NULL && fgets (line, sizeof line, file) != NULL && line[0] != '\n')
    sscanf (line, "size: %dx%d", &rows, &cols);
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
  printf ("solvable in %d steps\n", plain_bfs (walls, rows, cols, start, end));
  free (walls);
  fclose (file);
  return 0;
}
