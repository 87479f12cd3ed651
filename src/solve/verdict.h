/* Whether a level can be solved, how long that takes, and both in words. */
#pragma once

#include "core/level.h"
#include "solve/search.h"

typedef enum {
  MW_SOLVABLE,
  MW_UNSOLVABLE,
  MW_INCOMPLETE
} MwStatus;

typedef struct {
  gboolean has_start;
  gboolean has_end;
  /* Only the command line's --start and --end can put a marker there. */
  gboolean start_on_wall;
  gboolean end_on_wall;
  gboolean end_reachable;
  int treats;
  int treats_reachable;
} MwVerdict;

/* The walk that finishes a level: the tour when it has treats, else the shortest route. */
typedef struct {
  int steps;
  /* Whether no shorter walk exists. */
  gboolean exact;
} MwLength;

/* Fills in what the markers alone tell. */
MwVerdict mw_verdict_begin (const MwLevel *level);

/* Judges a level from cold. @steps gets the fewest steps from start to end, or MW_NO_ROUTE. */
MwVerdict mw_verdict_compute (const MwLevel *level, int *steps);

MwStatus mw_verdict_get_status (const MwVerdict *self);

/* Why the level is not solvable, such as "there is no start"; NULL if it is. */
char *mw_verdict_dup_reason (const MwVerdict *self);

/* A sentence such as "Solvable in 7 steps". @length is NULL while it is not known. */
char *mw_verdict_describe (const MwVerdict *self, const MwLength *length);
