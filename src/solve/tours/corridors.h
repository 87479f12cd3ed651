/* A network's core as junctions and the corridors between them, with the few ways in which a
 * shortest walk can use each corridor. */
#pragma once

#include "solve/tours/walk-plan.h"

/* Along the corridor, counted in steps from its first end: the stretch that is walked once, and the
 * one that is not walked. The rest is walked twice. */
typedef struct {
  int once_from;
  int once_to;
  int gap_from;
  int gap_to;
  /* Less the tail, if the walk finishes inside the corridor. */
  int steps;
} MwPassage;

/* Straight through, twice through, with a gap, and from either end alone; and three ways to finish
 * inside, coming from either end. */
#define MW_MAX_PASSAGES 11

typedef struct {
  /* Junctions; they may be the same. */
  int ends[2];
  MwDirection setting_off;
  int length;
  gboolean is_needed;
  int n_passages;
  MwPassage passages[MW_MAX_PASSAGES];
} MwCorridor;

/* The start and the end are junctions too. */
typedef struct {
  MwCell cell;
  gboolean is_needed;
  /* Whether an odd number of steps touch it, unless the walk finishes there for lack of an end. */
  gboolean is_odd;
  int tail;
  int n_corridors;
  int corridors[MW_N_DIRECTIONS];
} MwJunction;

typedef struct {
  const MwNetwork *network;
  int n_junctions;
  int n_corridors;
  MwJunction *junctions;
  MwCorridor *corridors;
} MwCorridors;

/* NULL if there are more than @most junctions. */
MwCorridors *mw_corridors_new (const MwNetwork *network, int most);
void mw_corridors_free (MwCorridors *self);
void mw_corridors_walk (const MwCorridors *self, const MwCorridor *corridor,
                        const MwPassage *passage, MwWalkPlan *plan);

static inline int
mw_corridor_get_other_end (const MwCorridor *self, int junction)
{
  return self->ends[self->ends[0] == junction];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCorridors, mw_corridors_free)
