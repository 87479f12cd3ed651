/* Steers by the bots' figure. A thousand games take as long as a hundred new boards, so candidates
 * race: all play a few games, and only the most promising play on. */
#pragma once

#include "generate/target-search.h"

/* The games after which the poorest candidates are dropped. */
#define MW_FIRST_HEAT_GAMES 48

/* What stays the same during a search. */
typedef struct {
  /* The project's game options, or NULL. */
  const MwGameOptions *project;
  /* A range for the length, and the exact number of treats or -1. */
  MwRange steps;
  int n_treats;
  GCancellable *cancellable;
  /* As for mw_style_init(). */
  const MwLikeness *likeness;
  /* Whether tuning must not arrive at that level, as its set has it already. May be NULL. */
  gboolean (*is_taken) (const MwLevel *level, gconstpointer data);
  gconstpointer data;
} MwBotSearch;

/* Has bots play a scored candidate until they have played @n_games. After MW_USUAL_GAMES, its
 * difficulty is the one that `analyze` gives. */
void mw_bot_search_play (const MwBotSearch *self, MwCandidate *candidate, int n_games);

/* Of the @candidates, which have had their first heat, the one whose difficulty is nearest to @aim,
 * in points. It has played in full. The array is reordered. */
MwCandidate *mw_bot_search_race (const MwBotSearch *self, GPtrArray *candidates, double aim);

/* Changes the walls of a candidate that has played in full, once at most in each of @n_rounds,
 * until its difficulty is in the @range. */
void mw_bot_search_tune (const MwBotSearch *self, MwCandidate *candidate, MwRange range,
                         int n_rounds, MwRandom *random);
