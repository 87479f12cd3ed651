/* The kinds of level that are measured. Each is square and solvable from corner to corner. */
#pragma once

#include "core/level.h"

#define N_FAMILIES 5

typedef struct {
  const char *name;
  MwLevel *(*make) (int side);
} Family;

extern const Family families[N_FAMILIES + 1];

/* A byte for each cell, 1 for wall. */
guint8 *family_to_bytes (const MwLevel *level);

/* In milliseconds. */
double family_time_plain_bfs (const MwLevel *level);
