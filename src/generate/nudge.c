#include "generate/nudge.h"

#include <math.h>

#include "generate/mechanisms.h"
#include "generate/target-search.h"
#include "solve/chase/playtest.h"

#define WORK 4000000
#define AIM_TENTHS 40
#define MAX_CHANGES 3
/* Bots try this many of each round's best changes briefly, and then the most promising in full. */
#define N_FINALISTS 8
#define BRIEF_GAMES 150
/* In points of the clear rate: enough for a designer to notice. */
#define AIM_PERCENT 8
/* A smaller gain may be the luck of one seed. */
#define NOISE_PERCENT 2

typedef struct {
  int sign;
  /* NULL if bots have no say. */
  const MwGameOptions *options;
  GCancellable *cancellable;
  MwStyle style;
  MwRandom random;
  MwTarget target;
  MwCandidate current;
  /* Of `current`, as by measure_failure(). */
  double failure;
} Nudge;

/* Higher is nearer to what was asked for. Where all games are lost, or none, the score decides. */
static double
measure_failure (const Nudge *self, const MwLevel *level, int n_games)
{
  g_autoptr (MwPlaytest) test = mw_playtest_run (level, self->options, n_games, MW_USUAL_SEED,
                                                 &(MwProgress){ self->cancellable });

  return test != NULL ? -self->sign * mw_playtest_get_rate (test) : 0;
}

static int
compare_misses (gconstpointer a, gconstpointer b, gpointer target)
{
  return (int) CLAMP (mw_candidate_miss (a, target) - mw_candidate_miss (b, target), -1, 1);
}

static gboolean
is_listed (const GArray *candidates, const MwLevel *level)
{
  for (guint i = 0; i < candidates->len; i++)
    if (mw_level_equal (g_array_index (candidates, MwCandidate, i).level, level))
      return TRUE;
  return FALSE;
}

/* Those that move the score the right way, the nearest to the aim first. */
static GArray *
list_finalists (Nudge *self)
{
  GArray *finalists = g_array_new (FALSE, FALSE, sizeof (MwCandidate));
  int n_tries =
      (int) CLAMP (WORK / mw_target_search_get_cost (self->current.level, &self->target), 8, 150);

  g_array_set_clear_func (finalists, (GDestroyNotify) mw_candidate_clear);
  for (int i = 0; i < n_tries && !g_cancellable_is_cancelled (self->cancellable); i++) {
    g_auto (MwCandidate) next = { 0 };

    if (!mw_candidate_propose (&self->current, &self->style, &self->random, &next) ||
        is_listed (finalists, next.level))
      continue;
    mw_candidate_score (&next);
    if (!next.is_solvable ||
        self->sign * (next.difficulty.tenths - self->current.difficulty.tenths) <= 0 ||
        (self->options == NULL && compare_misses (&next, &self->current, &self->target) >= 0))
      continue;
    g_array_append_val (finalists, next);
    next.level = NULL;
    g_array_sort_with_data (finalists, compare_misses, &self->target);
    g_array_set_size (finalists, MIN (finalists->len, N_FINALISTS));
  }
  return finalists;
}

static void
change_once (Nudge *self)
{
  g_autoptr (GArray) finalists = list_finalists (self);
  MwCandidate *best = finalists->len > 0 ? &g_array_index (finalists, MwCandidate, 0) : NULL;
  double highest = -G_MAXDOUBLE;

  for (guint i = 0; self->options != NULL && i < finalists->len; i++) {
    double failure =
        measure_failure (self, g_array_index (finalists, MwCandidate, i).level, BRIEF_GAMES);

    best = failure > highest ? &g_array_index (finalists, MwCandidate, i) : best;
    highest = MAX (highest, failure);
  }
  highest = best != NULL && self->options != NULL
                ? measure_failure (self, best->level, MW_USUAL_GAMES)
                : 0;
  if (best == NULL ||
      highest < self->failure + (fmod (self->failure, 100) != 0 ? NOISE_PERCENT : 0))
    return;
  mw_candidate_swap (&self->current, best);
  self->failure = highest;
}

MwLevel *
mw_nudge_level (const MwLevel *level, gboolean harder, const MwGameOptions *options, guint64 seed,
                GCancellable *cancellable)
{
  Nudge self = { harder ? 1 : -1, mw_playtest_is_quick (level) ? options : NULL, cancellable,
                 .random = { seed } };
  MwLevel *locked = mw_level_copy (level);
  double first_failure;
  double aim;

  mw_mechanisms_lock (locked);
  mw_style_init (&self.style, locked);
  self.current = mw_candidate_inspect (locked, &self.style);
  mw_candidate_score (&self.current);
  first_failure = self.failure = self.options != NULL && self.current.is_solvable
                                     ? measure_failure (&self, level, MW_USUAL_GAMES)
                                     : 0;
  aim = (self.current.difficulty.tenths + self.sign * AIM_TENTHS) / 10.0;
  /* Wide enough that any step in the right direction is nearer than no step. */
  self.target.difficulty = (MwRange){ TRUE, harder ? aim : aim - 4, harder ? aim + 4 : aim };
  for (int i = 0; i < MAX_CHANGES && self.current.is_solvable &&
                  (self.options != NULL ? self.failure < first_failure + AIM_PERCENT
                                        : mw_candidate_miss (&self.current, &self.target) > 0);
       i++)
    change_once (&self);
  mw_style_clear (&self.style);
  mw_grid_paste (self.current.level->locks, level->locks, MW_CELL (0, 0));
  if (mw_level_equal (self.current.level, level))
    mw_candidate_clear (&self.current);
  return self.current.level;
}
