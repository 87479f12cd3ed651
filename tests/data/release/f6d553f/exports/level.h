/* Written by Mazewright. A wall is true. */
#ifndef LEVEL_MAZE_H
#define LEVEL_MAZE_H

#include <stdbool.h>

#define LEVEL_NAME "Tom & \"Jerry\" \303\274"
#define LEVEL_ROWS 9
#define LEVEL_COLS 11
#define LEVEL_START_ROW 1
#define LEVEL_START_COL 1
#define LEVEL_END_ROW 7
#define LEVEL_END_COL 9

static const bool level_cells[LEVEL_ROWS][LEVEL_COLS] = {
  {true, true, true, true, true, true, true, true, true, true, true},
  {true, false, false, false, false, false, false, false, false, false, true},
  {true, false, true, true, true, true, true, true, true, false, true},
  {true, false, true, false, false, false, false, false, true, false, true},
  {false, false, true, true, true, true, true, true, true, false, false},
  {true, false, false, false, false, false, false, false, false, false, true},
  {true, false, true, true, true, true, true, true, true, true, true},
  {true, false, false, false, false, false, false, false, false, false, true},
  {true, true, true, true, true, true, true, true, true, true, true}
};

#define LEVEL_WRAP_LEFT_RIGHT 1
#define LEVEL_WRAP_TOP_BOTTOM 0

#define LEVEL_TREAT_COUNT 3
static const struct { int row, col; } level_treats[LEVEL_TREAT_COUNT] = {
  { 1, 4 },
  { 5, 9 },
  { 7, 2 },
};

#define LEVEL_PIN_COUNT 3
static const struct { int row, col; const char *name; } level_pins[LEVEL_PIN_COUNT] = {
  { 3, 5, "ghost" },
  { 5, 9, "capsule" },
  { 7, 4, "fruit" },
};

#define LEVEL_FIXTURE_COUNT 6
static const struct { int row, col; const char *kind, *detail; int to_row, to_col; } level_fixtures[LEVEL_FIXTURE_COUNT] = {
  { 1, 3, "key", "red", -1, -1 },
  { 1, 9, "teleporter", "", 7, 1 },
  { 2, 5, "gate", "", -1, -1 },
  { 5, 3, "one-way", "right", -1, -1 },
  { 7, 1, "teleporter", "", 1, 9 },
  { 7, 8, "door", "red", -1, -1 },
};

#endif
