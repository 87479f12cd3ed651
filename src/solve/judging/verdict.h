/* Whether a level can be solved, how long that takes, and both in words. */
#pragma once

#include "core/level.h"
#include "solve/search/search.h"

typedef enum {
  MW_SOLVABLE,
  MW_UNSOLVABLE,
  MW_INCOMPLETE,
  /* The exact answer is beyond a limit. */
  MW_UNDECIDED,
  MW_N_STATUSES
} MwStatus;

/* As JSON spells them, and marked for translation. */
extern const char *const mw_status_names[MW_N_STATUSES];

/* Why a level is unsolvable or undecided, if it is. */
typedef enum {
  MW_CAUSE_WALLS,
  MW_CAUSE_ARROW,
  MW_CAUSE_NO_KEY,
  MW_CAUSE_KEY_CUT_OFF,
  MW_CAUSE_KEY_BEHIND_DOOR,
  /* The key and its door can each be reached, but not in that order. */
  MW_CAUSE_KEY_STRANDED,
  MW_CAUSE_NO_SINGLE_WALK,
  MW_CAUSE_TOO_INTRICATE,
  MW_CAUSE_TOO_MANY_KEYS,
} MwCause;

typedef struct {
  gboolean has_start;
  gboolean has_end;
  /* Only the command line's --start and --end can put a marker there. */
  gboolean start_on_wall;
  gboolean end_on_wall;
  gboolean end_reachable;
  int treats;
  int treats_reachable;

  MwCause cause;
  /* The door or arrow and the key that the cause is about, or MW_NO_CELL; and their names. */
  MwCell culprits[2];
  const char *door_name;
  const char *key_name;
  /* Those that some walk picks up, and that open something. */
  MwKeys keys;
} MwVerdict;

/* The walk that finishes a level: the tour when it has treats, else the shortest route. */
typedef struct {
  int steps;
  /* Whether no shorter walk exists. */
  gboolean exact;
} MwLength;

/* Fills in what the markers alone tell. */
MwVerdict mw_verdict_begin (const MwLevel *level);

/* Judges a level from cold. @steps, which may be NULL, gets the fewest steps from start to end, or
 * MW_NO_ROUTE. If it is cancelled, a solvable level may not be found to be so. */
MwVerdict mw_verdict_compute (const MwLevel *level, int *steps, GCancellable *cancellable);

MwStatus mw_verdict_get_status (const MwVerdict *self);

/* Why it is not solvable, such as "the end cannot be reached"; or NULL. */
char *mw_verdict_dup_reason (const MwVerdict *self);
/* A sentence such as "Solvable in 7 steps". @length is NULL while it is not known. */
char *mw_verdict_describe (const MwVerdict *self, const MwLength *length);
