/* Ways to make a level from a size and a seed. The same arguments always give the same level. */
#pragma once

#include "core/level.h"

typedef struct {
  const char *name;
  /* Marked for translation. */
  const char *title;
  const char *description;
  int default_rows;
  int default_cols;
  int min_side;
  MwLevel *(*generate) (int rows, int cols, guint64 seed);
} MwGenerator;

/* Ends with a row whose name is NULL. */
extern const MwGenerator mw_generators[];

MwLevel *mw_generate_empty (int rows, int cols, guint64 seed);
MwLevel *mw_generate_backtracker (int rows, int cols, guint64 seed);
MwLevel *mw_generate_random (int rows, int cols, guint64 seed);
