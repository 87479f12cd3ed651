/* Written by Mazewright. A wall is true. */
#ifndef LEVEL_MAZE_H
#define LEVEL_MAZE_H

#include <stdbool.h>

#define LEVEL_NAME "Tom & \"Jerry\" \303\274"
#define LEVEL_ROWS 7
#define LEVEL_COLS 9
#define LEVEL_START_ROW 1
#define LEVEL_START_COL 1
#define LEVEL_END_ROW 5
#define LEVEL_END_COL 7

static const bool level_cells[LEVEL_ROWS][LEVEL_COLS] = {
  {true, true, true, true, true, true, true, true, true},
  {true, false, false, false, false, false, false, false, true},
  {true, false, true, true, false, true, true, false, true},
  {true, false, true, false, false, false, true, false, true},
  {true, false, true, true, true, true, true, false, true},
  {true, false, false, false, false, false, false, false, true},
  {true, true, true, true, true, true, true, true, true}
};

#endif
