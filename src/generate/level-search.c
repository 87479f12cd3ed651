#include "generate/level-search.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/error.h"
#include "core/parallel.h"
#include "generate/boards/board.h"
#include "generate/bot-search.h"
#include "generate/mechanisms.h"
#include "solve/chase/bot-games.h"
#include "solve/judging/house-rules.h"

/* For one level, in the units of mw_target_search_get_cost(): two or three seconds. */
#define WORK 36000000
#define ROUNDS 4
#define MAX_DRAFTS 40
/* The tries to replace a repeat, and a level that took a search and is only like another. */
#define MAX_REPEATS 30
#define MAX_NEAR_REPEATS 4
/* After so many repeats, each try strays one change further. */
#define REPEATS_PER_CHANGE 6

typedef struct {
  const MwRecipe *recipe;
  /* The level to make variants of as it was given, or NULL. The recipe has it prepared. */
  const MwLevel *source;
  MwFoundFunc func;
  gpointer data;
  MwProgress *progress;
  /* What the levels rise through, if they do. */
  MwRange ramp;
  int allowed_offences;
  int allowed_faults;
  MwCandidate *results;
  /* The lowest index that failed; later ones need not be tried. */
  int first_failure;
  /* The levels that are made for each that is wanted: more than one for a pool that bots choose
   * from. */
  int surplus;
  /* The recipe's, until it proves to be out of reach. */
  int spacing;
  /* Set if the order fails because too few different levels exist. */
  gboolean *has_run_out;
} Batch;

static gboolean
has_target (const MwRecipe *recipe)
{
  return recipe->target.difficulty.is_set || recipe->target.steps.is_set || recipe->ramp ||
         recipe->keys > 0;
}

/* A plain order takes the first level that comes. */
static gboolean
needs_search (const Batch *self)
{
  return has_target (self->recipe) || self->source != NULL || self->recipe->framing.mask != NULL ||
         self->surplus > 1;
}

static int
count_doors (const MwLevel *level)
{
  return __builtin_popcount (level->details.fixtures->openers);
}

/* A side keeps the parity that both ends have. */
static int
grow_side (int first, int last, int index, int count)
{
  int unit = (last - first) % 2 == 0 ? 2 : 1;

  return last == 0 || count == 1
             ? first
             : first + (int) lround ((double) (last - first) / unit * index / (count - 1)) * unit;
}

static MwRecipe
recipe_for (const MwRecipe *recipe, int index, int count)
{
  MwRecipe own = *recipe;

  own.rows = grow_side (recipe->rows, recipe->last_rows, index, count);
  own.cols = grow_side (recipe->cols, recipe->last_cols, index, count);
  own.framing = mw_framing_grow (&recipe->framing, (MwRect){ 0, 0, recipe->rows, recipe->cols },
                                 own.rows, own.cols);
  return own;
}

static gboolean
is_sound (const Batch *self, const MwCandidate *candidate)
{
  return candidate->is_solvable && candidate->n_offences <= self->allowed_offences &&
         candidate->n_faults <= self->allowed_faults &&
         count_doors (candidate->level) >= self->recipe->keys &&
         (self->recipe->treats < 0 ||
          mw_grid_count (candidate->level->treats) == self->recipe->treats);
}

static gint64
miss (const Batch *self, const MwCandidate *candidate, const MwTarget *target)
{
  return candidate->level != NULL && is_sound (self, candidate)
             ? mw_candidate_miss (candidate, target)
             : G_MAXINT64;
}

static void
keep_nearer (const Batch *self, MwCandidate *best, MwCandidate other, const MwTarget *target)
{
  gboolean is_nearer =
      best->level == NULL || miss (self, &other, target) < miss (self, best, target);

  mw_candidate_clear (is_nearer ? best : &other);
  if (is_nearer)
    *best = other;
}

static MwCandidate
generate (const Batch *self, const MwRecipe *recipe, const MwTarget *target, MwRandom *random)
{
  MwCandidate candidate = mw_candidate_rate (mw_recipe_generate (recipe, random));

  mw_candidate_confirm (&candidate, target, self->progress->cancellable);
  return candidate;
}

/* Each round starts from the best of a few drafts, in case the last one was a blind alley. */
static MwCandidate
search (const Batch *self, const MwRecipe *recipe, const MwTarget *target, MwRandom *random,
        int n_rounds)
{
  MwCandidate best = { 0 };

  for (int round = 0; round < n_rounds && miss (self, &best, target) > 0 &&
                      !g_cancellable_is_cancelled (self->progress->cancellable);
       round++) {
    MwCandidate current = generate (self, recipe, target, random);
    int n_tries = (int) CLAMP (WORK / ROUNDS / (self->surplus > 1 ? 4 : 1) /
                                   mw_target_search_get_cost (current.level, target),
                               1, 20000);
    /* Whole new boards look better than one that was pushed about, and cost as little. */
    gboolean only_restarts = (recipe->generator->flags & MW_GENERATOR_BOARD) &&
                             recipe->similarity == 0 &&
                             (recipe->ramp || self->surplus > 1 || round < ROUNDS / 2);
    int n_treats = mw_grid_count (current.level->treats);
    gboolean is_full =
        2 * n_treats > recipe->rows * recipe->cols - mw_grid_count (current.level->walls);

    for (int i = 0;
         i < MIN (n_tries / 4, MAX_DRAFTS) && miss (self, &current, target) > 0 &&
         (i < (recipe->likeness != NULL ? 1 : 6) || only_restarts || !is_sound (self, &current));
         i++)
      keep_nearer (self, &current, generate (self, recipe, target, random), target);
    n_treats = recipe->treats >= 0 || !is_full ? mw_grid_count (current.level->treats) : -1;
    if (is_sound (self, &current) && !only_restarts)
      mw_target_search_approach (&current, recipe->likeness, target, n_tries, n_treats,
                                 recipe->from == NULL && !recipe->framing.has_end &&
                                     !recipe->framing.has_gaps &&
                                     mw_cell_is_set (current.level->details.end) && round > 0,
                                 random, self->progress->cancellable);
    keep_nearer (self, &best, current, target);
    /* In a ramp, a level inside the whole range will do when its own step cannot be had. */
    if (round >= 1 && target != &self->recipe->target && miss (self, &best, &recipe->target) == 0)
      break;
  }
  return best;
}

static void
label (const Batch *self, MwLevel *level)
{
  const MwRecipe *recipe = self->recipe;
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, recipe->seed);
  g_autoptr (MwGrid) masked = mw_framing_list_masked (&recipe->framing, level->rows, level->cols);

  mw_grid_fill (level->locks, mw_level_bounds (level), FALSE);
  if (self->source != NULL || masked != NULL)
    mw_grid_paste (level->locks, masked != NULL ? masked : self->source->locks, MW_CELL (0, 0));
  mw_level_set_property (level, "generator", recipe->generator->name);
  mw_level_set_property (level, "seed", seed);
}

static gboolean
is_acceptable (const Batch *self, const MwCandidate *candidate)
{
  const MwRecipe *recipe = self->recipe;

  if (candidate->level == NULL ||
      (recipe->has_tunnel_count && mw_board_count_tunnels (candidate->level) < recipe->tunnels))
    return FALSE;
  if (needs_search (self))
    return miss (self, candidate, &recipe->target) == 0;
  return recipe->treats < 0 || mw_grid_count (candidate->level->treats) == recipe->treats;
}

static void
make (Batch *self, int index, int attempt, int n_extra_changes)
{
  const MwRecipe *recipe = self->recipe;
  MwRandom random = { mw_random_next (&(MwRandom){ recipe->seed }) ^
                      mw_random_next (&(MwRandom){ (guint64) attempt << 32 | index }) >> 1 };
  MwCandidate *result = &self->results[index];
  MwRecipe own = recipe_for (recipe, index / self->surplus, recipe->count);
  double width = (self->ramp.high - self->ramp.low) / recipe->count;
  MwTarget step = { { TRUE, self->ramp.low + width * (index + 0.2),
                      self->ramp.low + width * (index + 0.8) },
                    recipe->target.steps };

  own.n_extra_changes = n_extra_changes;
  mw_candidate_clear (result);
  step.difficulty.high =
      MIN (MAX (step.difficulty.high, step.difficulty.low + 0.1), self->ramp.high);
  if (needs_search (self))
    *result = search (self, &own, recipe->ramp ? &step : &recipe->target, &random, ROUNDS);
  else if (self->func != NULL)
    *result = mw_candidate_rate (mw_recipe_generate (recipe, &random));
  else
    result->level = mw_recipe_generate (recipe, &random);
  if (self->func != NULL || recipe->target.steps.is_set)
    mw_candidate_settle (result, self->progress->cancellable);
  if (result->level == NULL)
    return;
  label (self, result->level);
  if (self->func != NULL)
    mw_bot_search_play (
        &(MwBotSearch){ recipe->project, .cancellable = self->progress->cancellable }, result,
        MW_USUAL_GAMES);
}

static void
make_cb (int index, gpointer data)
{
  Batch *self = data;
  int failure = g_atomic_int_get (&self->first_failure);

  if (index > failure || g_cancellable_is_cancelled (self->progress->cancellable))
    return;
  make (self, index, 0, 0);
  /* Of a surplus, only the first tells that an order cannot be met. */
  while (!is_acceptable (self, &self->results[index]) && index < failure &&
         (self->surplus == 1 || index == 0) &&
         !g_atomic_int_compare_and_exchange (&self->first_failure, failure, index))
    failure = g_atomic_int_get (&self->first_failure);
  if (self->surplus == 1)
    mw_progress_report (self->progress, (double) index / self->recipe->count, NULL);
  if (self->func != NULL && is_acceptable (self, &self->results[index]))
    self->func (&self->results[index], self->data);
}

static void
probe_cb (int index, gpointer data)
{
  Batch *self = data;
  MwTarget extreme = { { TRUE, 100.0 * index, 100.0 * index }, self->recipe->target.steps };
  MwRecipe own = recipe_for (self->recipe, index, 2);
  g_auto (MwCandidate) found =
      search (self, &own, &extreme, &(MwRandom){ self->recipe->seed + index }, 1);

  *(index ? &self->ramp.high : &self->ramp.low) = found.difficulty.tenths / 10.0;
}

/* Finds what this kind of level allows, less the extremes that take luck to reach again. */
static void
plan_ramp (Batch *self)
{
  MwRange asked = self->recipe->target.difficulty;
  double margin;

  mw_parallel_for (2, probe_cb, self);
  margin = MAX (self->ramp.high - self->ramp.low, 0) / (asked.is_set ? 40 : 12);
  self->ramp = (MwRange){ TRUE, self->ramp.low + margin,
                          MAX (self->ramp.high - margin, self->ramp.low + margin) };
  if (asked.is_set)
    self->ramp = (MwRange){ TRUE, CLAMP (self->ramp.low, asked.low, asked.high),
                            CLAMP (self->ramp.high, asked.low, asked.high) };
}

/* Among the levels before it. One that is no use counts as a repeat. */
static int
measure_novelty (const Batch *self, int index)
{
  return is_acceptable (self, &self->results[index])
             ? mw_recipe_measure_novelty (self->recipe, self->results[index].level, self->results,
                                          index)
             : 0;
}

/* Makes a level again while it is too like another, and keeps the most novel. What the best of
 * these tries did not reach is not asked of later levels. */
static void
set_apart (Batch *self, int index)
{
  MwCandidate *result = &self->results[index];
  int novelty = measure_novelty (self, index);

  for (int attempt = 1;
       novelty < self->spacing &&
       attempt <= (novelty > 0 && has_target (self->recipe) ? MAX_NEAR_REPEATS : MAX_REPEATS);
       attempt++) {
    g_auto (MwCandidate) best = { 0 };
    int other;

    mw_candidate_swap (&best, result);
    make (self, index, attempt, novelty <= MW_SAME_WALLS ? attempt / REPEATS_PER_CHANGE : 0);
    other = measure_novelty (self, index);
    if (other <= novelty)
      mw_candidate_swap (&best, result);
    novelty = MAX (novelty, other);
  }
  self->spacing = MIN (MAX (novelty, MW_SAME_WALLS + 1), self->spacing);
}

static void
explain (const Batch *self, const MwCandidate *nearest, GError **error)
{
  if (self->recipe->has_tunnel_count &&
      mw_board_count_tunnels (nearest->level) < self->recipe->tunnels)
    g_set_error (error, MW_ERROR, MW_ERROR_INVALID,
                 _ ("the board has no room for that many tunnels, only for %d"),
                 mw_board_count_tunnels (nearest->level));
  else if (count_doors (nearest->level) < self->recipe->keys)
    g_set_error_literal (
        error, MW_ERROR, MW_ERROR_INVALID,
        _ ("no level was found with a place for each door that every route to the end passes"));
  else if (self->recipe->treats >= 0 &&
           mw_grid_count (nearest->level->treats) != self->recipe->treats)
    g_set_error (error, MW_ERROR, MW_ERROR_INVALID, _ ("the level has room for %d treats, not %d"),
                 mw_grid_count (nearest->level->treats), self->recipe->treats);
  else if (!nearest->is_solvable)
    g_set_error_literal (error, MW_ERROR, MW_ERROR_INVALID,
                         _ ("the cells that must stay leave no solvable level"));
  else if (nearest->n_faults > self->allowed_faults)
    g_set_error_literal (
        error, MW_ERROR, MW_ERROR_INVALID,
        _ ("no level was found that needs its doors and traps no player or ghost"));
  else if (!is_sound (self, nearest))
    g_set_error_literal (error, MW_ERROR, MW_ERROR_INVALID,
                         _ ("no level was found that keeps the house rules"));
  else
    g_set_error (
        error, MW_ERROR, MW_ERROR_INVALID,
        _ ("no level was found on target; the nearest has a difficulty of %.1f and a length of %d"),
        nearest->difficulty.tenths / 10.0, nearest->difficulty.length.steps);
}

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  return ((const MwCandidate *) a)->difficulty.tenths -
         ((const MwCandidate *) b)->difficulty.tenths;
}

/* Cells that must stay may break rules already; a variant is not blamed for those. */
static int
count_kept_offences (const MwRecipe *recipe)
{
  g_autoptr (MwGrid) offenders =
      recipe->from != NULL ? mw_grid_new (recipe->rows, recipe->cols) : NULL;
  int counts[MW_N_RULES];
  int total = offenders != NULL ? mw_rules_check (recipe->from, counts, offenders) : 0;

  return total > 0 && (recipe->similarity > 0 ||
                       mw_grid_count_shared (offenders, recipe->from->locks) > 0)
             ? total
             : 0;
}

/* Whether the order is about a difficulty that bots will give. */
static gboolean
is_for_bots (const MwRecipe *recipe)
{
  gboolean has_ghosts = recipe->from != NULL ? mw_level_has_ghosts (recipe->from)
                                             : (recipe->generator->flags & MW_GENERATOR_BOARD) != 0;

  return has_ghosts && (recipe->ramp || recipe->target.difficulty.is_set) &&
         recipe->rows * recipe->cols <= MW_BOT_RATED_CELLS;
}

/* Makes repeats again. With a surplus, it drops what is no use instead, as long as enough is left.
 */
static gboolean
check_results (Batch *self, GArray *results, GError **error)
{
  for (int i = 0; i < (int) results->len; i++) {
    if (self->surplus == 1 && is_acceptable (self, &self->results[i]))
      set_apart (self, i);
    if (g_cancellable_set_error_if_cancelled (self->progress->cancellable, error))
      return FALSE;
    if (measure_novelty (self, i) > 0)
      continue;
    if ((int) results->len > self->recipe->count && self->first_failure > 0) {
      g_array_remove_index (results, i--);
      continue;
    }
    mw_candidate_estimate (&self->results[i], self->progress->cancellable);
    *self->has_run_out = is_acceptable (self, &self->results[i]);
    if (!*self->has_run_out)
      explain (self, &self->results[i], error);
    else
      g_set_error (
          error, MW_ERROR, MW_ERROR_INVALID,
          ngettext ("only %d different level was found", "only %d different levels were found", i),
          i);
    return FALSE;
  }
  return TRUE;
}

/* Sorting would mix the sizes up, so a level that falls short of the one before is made again. */
static void
mend_growing_ramp (Batch *self)
{
  for (int i = 1; i < self->recipe->count; i++) {
    double before = self->results[i - 1].difficulty.tenths / 10.0;
    MwTarget above = { { TRUE, before,
                         MIN (before + 5, self->recipe->target.difficulty.is_set
                                              ? self->recipe->target.difficulty.high
                                              : 100) },
                       self->recipe->target.steps };
    MwRecipe own = recipe_for (self->recipe, i, self->recipe->count);

    if (self->results[i].difficulty.tenths >= self->results[i - 1].difficulty.tenths)
      continue;
    keep_nearer (self, &self->results[i],
                 search (self, &own, &above, &(MwRandom){ self->recipe->seed + i }, 2), &above);
    if (self->results[i].level != NULL)
      label (self, self->results[i].level);
  }
}

/* Makes the batch's levels, @surplus times as many as its recipe asks for. */
static GArray *
fill (Batch *self, int surplus, GError **error)
{
  g_autoptr (GArray) results = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (MwCandidate)),
                                                 self->recipe->count * surplus);

  g_array_set_clear_func (results, (GDestroyNotify) mw_candidate_clear);
  self->results = (MwCandidate *) (void *) results->data;
  self->surplus = surplus;
  if (self->recipe->ramp)
    plan_ramp (self);
  mw_parallel_for ((int) results->len, make_cb, self);
  return check_results (self, results, error) ? g_steal_pointer (&results) : NULL;
}

static GArray *
generate_by_shape (Batch *self, GError **error)
{
  GArray *results = fill (self, 1, error);

  if (results != NULL && self->recipe->last_rows > 0)
    mend_growing_ramp (self);
  else if (results != NULL && self->recipe->ramp)
    g_array_sort (results, compare_scores);
  for (guint i = 0; results != NULL && i < results->len; i++)
    mw_recipe_vary_game (self->recipe, self->results[i].level, (int) i);
  return results;
}

/* The pool meets all of the order but its difficulty. */
static GArray *
generate_by_bots (Batch *self, GError **error)
{
  const MwRecipe *recipe = self->recipe;
  MwRecipe any_difficulty = *recipe;
  Batch pooling = *self;
  g_autoptr (GArray) results = NULL;

  mw_range_parse (NULL, &any_difficulty.target.difficulty);
  any_difficulty.ramp = FALSE;
  pooling.recipe = &any_difficulty;
  pooling.func = NULL;
  results = fill (&pooling, mw_bot_ramp_count_boards (recipe), error);
  if (results == NULL)
    return NULL;
  mw_bot_ramp_choose (results, recipe, self->func, self->data, self->progress);
  if (recipe->ramp && !mw_recipe_fixes_order (recipe))
    g_array_sort (results, compare_scores);
  self->results = (MwCandidate *) (void *) results->data;
  for (guint i = 0; i < results->len && !g_cancellable_is_cancelled (self->progress->cancellable);
       i++) {
    if (is_acceptable (self, &self->results[i]))
      continue;
    mw_candidate_estimate (&self->results[i], self->progress->cancellable);
    explain (self, &self->results[i], error);
    return NULL;
  }
  return g_steal_pointer (&results);
}

GArray *
mw_level_search_run (const MwRecipe *recipe, const MwLevel *source, MwFoundFunc func, gpointer data,
                     MwProgress *progress, gboolean *has_run_out, GError **error)
{
  MwProgress unwatched = { 0 };
  Batch self = { recipe,
                 source,
                 func,
                 data,
                 progress != NULL ? progress : &unwatched,
                 .allowed_offences = count_kept_offences (recipe),
                 .allowed_faults =
                     recipe->from != NULL ? mw_mechanisms_count_faults (recipe->from) : 0,
                 .first_failure = G_MAXINT,
                 .spacing = mw_recipe_get_spacing (recipe),
                 .has_run_out = has_run_out };
  g_autoptr (GArray) results = NULL;

  results =
      is_for_bots (recipe) ? generate_by_bots (&self, error) : generate_by_shape (&self, error);
  if (results == NULL)
    return NULL;
  /* The source's target would be missed by nearly all of a ramp. */
  for (guint i = 0; recipe->ramp && i < results->len; i++)
    mw_level_set_property (self.results[i].level, "target", NULL);
  for (guint i = 0; func != NULL && i < results->len; i++)
    mw_candidate_settle (&self.results[i], self.progress->cancellable);
  return mw_progress_report (progress, 1, error) ? g_steal_pointer (&results) : NULL;
}
