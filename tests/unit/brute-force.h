/* Levels with fixtures, and their answers from a search over every cell, set of keys and set of
 * treats eaten. It has a step of its own, so that it checks the rule as well as the solvers. */
#pragma once

#include "support.h"

typedef struct {
  MwCell cell;
  guint keys;
  /* A bit for each treat, in reading order. */
  guint eaten;
} State;

typedef struct {
  const MwLevel *level;
  /* The fewest to the end, and the fewest that finish the level; or -1. */
  int steps;
  int length;
  gboolean has_softlock;
  /* The cells that are stepped on, which both ends of a teleporter are. */
  MwGrid *reach;
  gboolean *can_finish;
} BruteForce;

/* Besides the symbols of a .maze file: "=" is a gate, "<>^v" are one-way cells, a digit is a
 * teleporter to its twin, and "r", "g" and "b" are the keys to the doors "R", "G" and "B". */
MwLevel *fixture_level_from_rows (const char *rows);
void add_random_fixture (MwLevel *level, MwRandom *random);
MwLevel *random_level_with_fixtures (int rows, int cols, int n_fixtures, int n_treats,
                                     MwRandom *random);

gboolean naive_step (const MwLevel *level, State *state, MwDirection direction);
gboolean naive_is_finished (const MwLevel *level, State state);

BruteForce *brute_force_new (const MwLevel *level);
gboolean brute_force_can_finish (const BruteForce *self, State state);
void brute_force_free (BruteForce *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BruteForce, brute_force_free)
