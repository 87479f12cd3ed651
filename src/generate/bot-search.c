#include "generate/bot-search.h"

#include "core/parallel.h"
#include "generate/mechanisms.h"
#include "generate/reshaping.h"
#include "solve/chase/bot-games.h"

#define SECOND_HEAT_GAMES 200
/* How many go on to the second heat and to the final. Few can reach an extreme, and a lucky first
 * heat looks just like it, so a large field gets more. */
#define FEWEST_IN_SECOND_HEAT 3
#define MOST_IN_SECOND_HEAT 12
#define ENTRANTS_PER_FINALIST 5
/* A few games say little, so each estimate also counts so many games of the field's mean. */
#define PRIOR_GAMES 24

#define MUTANTS_PER_ROUND 10
#define TRIES_PER_MUTANT 8
/* A tidy board has few changes that keep it so. After so many rounds without gain, the search goes
 * on from a worse one. */
#define PATIENCE_ROUNDS 3

typedef struct {
  const MwBotSearch *search;
  GPtrArray *candidates;
  double aim;
  double mean;
  int n_games;
} Race;

/* Its difficulty in points, but the scale goes on at both ends, where all bots win or all lose: a
 * level is then the harder, the more lives it costs or the sooner it takes them. */
static double
get_hardness (const MwCandidate *self)
{
  const MwTally *tally = &self->tally;

  if (self->difficulty.rated_by != MW_RATED_BY_BOTS)
    return self->difficulty.tenths / 10.0;
  if (tally->n_cleared == tally->n_games)
    return -(double) tally->n_games / (tally->n_games + tally->n_deaths);
  return self->difficulty.tenths / 10.0 +
         (tally->n_cleared == 0 ? (double) tally->n_games / (double) tally->ticks : 0);
}

static double
estimate_miss (const Race *race, const MwCandidate *candidate)
{
  int n_games = candidate->tally.n_games;
  int n_prior = n_games < MW_USUAL_GAMES ? PRIOR_GAMES : 0;

  return fabs ((get_hardness (candidate) * n_games + race->mean * n_prior) / (n_games + n_prior) -
               race->aim);
}

static int
compare_misses (gconstpointer a, gconstpointer b, gpointer race)
{
  double difference = estimate_miss (race, *(MwCandidate *const *) a) -
                      estimate_miss (race, *(MwCandidate *const *) b);

  return (difference > 0) - (difference < 0);
}

static void
play_cb (int index, gpointer data)
{
  Race *race = data;

  mw_bot_search_play (race->search, race->candidates->pdata[index], race->n_games);
}

/* The first @n_entrants play on, and the array is cut down to them, the best first. */
static void
run_heat (Race *race, guint n_entrants, int n_games)
{
  g_ptr_array_set_size (race->candidates, (int) MIN (n_entrants, race->candidates->len));
  race->n_games = n_games;
  mw_parallel_for ((int) race->candidates->len, play_cb, race);
  g_ptr_array_sort_with_data (race->candidates, compare_misses, race);
}

void
mw_bot_search_play (const MwBotSearch *self, MwCandidate *candidate, int n_games)
{
  MwTally *tally = &candidate->tally;
  MwGameOptions options = mw_game_options_of (self->project, candidate->level);
  g_autoptr (MwBotGames) games = NULL;

  if (tally->n_games >= n_games)
    return;
  if (candidate->is_solvable && mw_bots_may_rate (candidate->level))
    games = mw_bot_games_new (candidate->level, &options, MW_USUAL_SEED);
  if (games == NULL ||
      !mw_bot_games_play (games, tally->n_games, n_games, MW_BOT_RATING_WORK - tally->work,
                          &(MwProgress){ self->cancellable })) {
    tally->n_games = MW_USUAL_GAMES;
    mw_difficulty_take_games (&candidate->difficulty, candidate->level, 0, 0);
    return;
  }
  for (; tally->n_games < n_games; tally->n_games++) {
    tally->n_deaths += g_array_index (games->outcomes, MwGameOutcome, tally->n_games).n_deaths;
    tally->ticks += g_array_index (games->outcomes, MwGameOutcome, tally->n_games).ticks;
  }
  tally->n_cleared += games->n_cleared;
  tally->work += games->work;
  mw_difficulty_take_games (&candidate->difficulty, candidate->level, tally->n_cleared, n_games);
}

MwCandidate *
mw_bot_search_race (const MwBotSearch *self, GPtrArray *candidates, double aim)
{
  Race race = { self, candidates, aim };
  guint n_seconds = FEWEST_IN_SECOND_HEAT;

  for (guint i = 0; i < candidates->len; i++)
    race.mean += get_hardness (candidates->pdata[i]) / candidates->len;
  if (aim <= 0 || aim >= 100)
    n_seconds = CLAMP (candidates->len / MOST_IN_SECOND_HEAT, n_seconds, MOST_IN_SECOND_HEAT);
  g_ptr_array_sort_with_data (candidates, compare_misses, &race);
  run_heat (&race, n_seconds, SECOND_HEAT_GAMES);
  run_heat (&race, MAX (n_seconds / ENTRANTS_PER_FINALIST, 1), MW_USUAL_GAMES);
  return candidates->pdata[0];
}

static gboolean
is_listed (const GArray *candidates, const MwLevel *level)
{
  for (guint i = 0; i < candidates->len; i++)
    if (mw_level_equal (g_array_index (candidates, MwCandidate, i).level, level))
      return TRUE;
  return FALSE;
}

static GArray *
new_candidates (void)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (MwCandidate));

  g_array_set_clear_func (candidates, (GDestroyNotify) mw_candidate_clear);
  return candidates;
}

static MwCandidate *
get_candidate (const GArray *candidates, guint index)
{
  return &g_array_index (candidates, MwCandidate, index);
}

/* Each differs from the @parent by one change, and meets all of the order but its difficulty. None
 * has been @tried. */
static GArray *
list_mutants (const MwBotSearch *self, const MwCandidate *parent, const MwStyle *style,
              const GArray *tried, MwRandom *random)
{
  GArray *mutants = new_candidates ();
  MwTarget target = { .steps = self->steps };

  for (int i = 0; i < MUTANTS_PER_ROUND * TRIES_PER_MUTANT && mutants->len < MUTANTS_PER_ROUND;
       i++) {
    g_auto (MwCandidate) next = { 0 };

    if (!mw_candidate_propose (parent, style, random, &next))
      continue;
    if (self->n_treats >= 0)
      mw_reshape_count_treats (next.level, self->n_treats, TRUE, random);
    mw_candidate_score (&next);
    mw_candidate_confirm (&next, &target, self->cancellable);
    if (mw_candidate_miss (&next, &target) > 0 || is_listed (mutants, next.level) ||
        is_listed (tried, next.level) ||
        (self->is_taken != NULL && self->is_taken (next.level, self->data)) ||
        (self->n_treats >= 0 && (mw_grid_count (next.level->treats) != self->n_treats ||
                                 mw_mechanisms_count_faults (next.level) > parent->n_faults)))
      continue;
    g_array_append_val (mutants, next);
    next.level = NULL;
  }
  return mutants;
}

/* Adds the most promising mutant of one of those that were @tried, if it has any left. */
static gboolean
try_mutants (const MwBotSearch *self, GArray *tried, guint parent, const MwStyle *style, double aim,
             MwRandom *random)
{
  g_autoptr (GArray) mutants =
      list_mutants (self, get_candidate (tried, parent), style, tried, random);
  g_autoptr (GPtrArray) field = g_ptr_array_new ();
  MwCandidate winner = { 0 };

  if (mutants->len == 0)
    return FALSE;
  for (guint i = 0; i < mutants->len; i++)
    g_ptr_array_add (field, get_candidate (mutants, i));
  mw_parallel_for ((int) field->len, play_cb,
                   &(Race){ self, field, .n_games = MW_FIRST_HEAT_GAMES });
  mw_candidate_swap (&winner, mw_bot_search_race (self, field, aim));
  g_array_append_val (tried, winner);
  return TRUE;
}

static gboolean
is_nearer (const MwCandidate *candidate, const MwCandidate *other, double aim)
{
  return candidate->difficulty.rated_by == other->difficulty.rated_by &&
         fabs (get_hardness (candidate) - aim) < fabs (get_hardness (other) - aim);
}

void
mw_bot_search_tune (const MwBotSearch *self, MwCandidate *candidate, MwRange range, int n_rounds,
                    MwRandom *random)
{
  double aim = (MAX (range.low, 0) + MIN (range.high, 100)) / 2;
  g_autoptr (GArray) tried = new_candidates ();
  g_auto (MwStyle) style = { 0 };
  guint parent = 0;
  guint best = 0;

  mw_style_init (&style, candidate->level, self->likeness);
  candidate->n_offences = mw_level_count_offences (candidate->level, &style);
  g_array_append_val (tried, *candidate);
  candidate->level = NULL;
  for (int round = 0, n_idle = 0;
       round < n_rounds && !g_cancellable_is_cancelled (self->cancellable) &&
       mw_range_miss (range, get_candidate (tried, best)->difficulty.tenths / 10.0) != 0;
       round++) {
    gboolean has_mutant = try_mutants (self, tried, parent, &style, aim, random);
    guint last = tried->len - 1;

    if (!has_mutant ||
        is_nearer (get_candidate (tried, last), get_candidate (tried, parent), aim) ||
        ++n_idle == PATIENCE_ROUNDS) {
      parent = last;
      n_idle = 0;
    }
    best = is_nearer (get_candidate (tried, last), get_candidate (tried, best), aim) ? last : best;
  }
  mw_candidate_swap (candidate, get_candidate (tried, best));
  candidate->n_offences = mw_level_count_offences (candidate->level, NULL);
}
