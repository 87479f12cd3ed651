/* The results that follow the verdict. Each part is worked out on its own, from a snapshot. */
#pragma once

#include "solve/judging/check.h"
#include "solve/judging/verdict.h"
#include "solve/search/trace.h"

/* In the order in which they are worked out. */
typedef enum {
  MW_PART_LENGTH = 1 << 0,
  MW_PART_BFS = 1 << 1,
  MW_PART_DFS = 1 << 2,
  MW_PART_REACH = 1 << 3,
  MW_PART_WARNINGS = 1 << 4,
  /* Replaces a length that is only an estimate. */
  MW_PART_PROOF = 1 << 5,
} MwParts;

typedef struct {
  /* The parts that are filled in. The pointers of the others are NULL. */
  MwParts parts;
  MwLength length;
  MwTrace *traces[MW_N_ALGORITHMS];
  /* From the start, and what walls leave joined to the end; the second is NULL if they are
   * connected. */
  MwGrid *reach[2];
  /* Of a solvable level: its MW_DIAGNOSTICS_OF_PLAY. */
  GPtrArray *warnings;
  MwSoftlock *softlock;
} MwSolution;

/* Fills in one missing part. After being cancelled, the solution is only fit to be cleared. Only
 * the searches report their @progress. */
void mw_solution_compute (MwSolution *self, MwParts part, const MwLevel *level,
                          MwProgress *progress);

/* Whether the part takes no more than a fraction of a frame. */
gboolean mw_solution_is_quick (MwParts part, const MwLevel *level, int n_treats);

/* Moves those @parts that @other has, none of which @self may have. */
void mw_solution_take (MwSolution *self, MwSolution *other, MwParts parts);
void mw_solution_clear (MwSolution *self);
