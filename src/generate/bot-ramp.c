/* A ramp first takes the easiest and the hardest board that it can get, and then the boards nearest
 * to even steps between the two. Where levels differ by place in more than their walls, as in size
 * or game options, each has its own share of the pool. Otherwise all draw on the whole of it. */
#include "generate/bot-ramp.h"

#include "core/parallel.h"
#include "generate/bot-search.h"
#include "solve/chase/bot-games.h"

/* For boards of the arcade's size. The larger the pool, the further apart its extremes are. */
#define POOL 168
/* Each of these takes longer to make, and they differ more. */
#define ALIKE_POOL 108
#define ARCADE_CELLS (31 * 28)
#define FEWEST_BOARDS 3
#define MOST_BOARDS 24
/* A whole board looks better than a tuned one, so so many are tried first for the order's range. */
#define BOARDS_TO_COMPLY 5
/* Rounds of tuning for a level that misses the order, and for one that only makes a ramp uneven. */
#define ROUNDS_TO_COMPLY 20
#define ROUNDS_TO_IMPROVE 4
/* In points: a level this near to its step of a ramp is left alone, as the margin is as wide. */
#define NEAR_ENOUGH 3

typedef struct {
  const MwRecipe *recipe;
  MwBotSearch search;
  GArray *pool;
  /* By place. A level is NULL until it is chosen; one in the pool, once it is. */
  MwCandidate *chosen;
  int n_chosen;
  MwFoundFunc func;
  gpointer data;
  MwProgress *progress;
} Ramp;

static int
get_place (const Ramp *self, guint index)
{
  return (int) ((gint64) index * self->recipe->count / self->pool->len);
}

static double
get_points (const Ramp *self, int place)
{
  return self->chosen[place].difficulty.tenths / 10.0;
}

/* The first heat takes about a third of the time. */
static void
report (const Ramp *self, double of_first_heat)
{
  mw_progress_report (self->progress,
                      (of_first_heat + 2.0 * self->n_chosen / self->recipe->count) / 3, NULL);
}

static void
first_heat_cb (int index, gpointer data)
{
  Ramp *self = data;
  MwCandidate *candidate = &g_array_index (self->pool, MwCandidate, index);

  mw_recipe_vary_game (self->recipe, candidate->level, get_place (self, index));
  mw_bot_search_play (&self->search, candidate, MW_FIRST_HEAT_GAMES);
  report (self, (double) index / self->pool->len);
}

/* The part of @range that lies in @bounds, or else the end of those that is nearest to it. */
static MwRange
confine (MwRange range, MwRange bounds)
{
  return (MwRange){ TRUE, CLAMP (range.low, bounds.low, bounds.high),
                    CLAMP (range.high, bounds.low, bounds.high) };
}

static int
measure_novelty (const Ramp *self, const MwLevel *level)
{
  return mw_recipe_measure_novelty (self->recipe, level, self->chosen, self->recipe->count);
}

/* The rest of the pool may yet be chosen. */
static gboolean
is_taken_cb (const MwLevel *level, gconstpointer data)
{
  const Ramp *self = data;

  return measure_novelty (self, level) == 0 ||
         mw_recipe_measure_novelty (self->recipe, level, (void *) self->pool->data,
                                    (int) self->pool->len) == 0;
}

/* The board of the pool that is nearest to @aim, or NULL if none is left for that @place. A small
 * board has few layouts. One that is much like a chosen level is the last resort, after those of
 * other places' shares. */
static MwCandidate *
find_nearest (const Ramp *self, int place, double aim, gboolean is_unplayed)
{
  gboolean has_share = !self->recipe->ramp || mw_recipe_fixes_order (self->recipe);
  gboolean may_borrow = !is_unplayed && !mw_recipe_fixes_order (self->recipe);
  g_autoptr (GPtrArray) field = g_ptr_array_new ();
  int best_rank = G_MAXINT;

  for (guint i = 0; i < self->pool->len; i++) {
    MwCandidate *candidate = &g_array_index (self->pool, MwCandidate, i);
    gboolean is_borrowed = has_share && get_place (self, i) != place;
    int rank;

    if (candidate->level == NULL || (is_borrowed && (!may_borrow || best_rank == 0)) ||
        (is_unplayed && candidate->tally.n_games >= MW_USUAL_GAMES))
      continue;
    rank = is_borrowed + 2 * (2 * measure_novelty (self, candidate->level) <
                              mw_recipe_get_spacing (self->recipe));
    if (rank < best_rank)
      g_ptr_array_set_size (field, 0);
    best_rank = MIN (best_rank, rank);
    if (rank == best_rank)
      g_ptr_array_add (field, candidate);
  }
  return field->len > 0 ? mw_bot_search_race (&self->search, field, aim) : NULL;
}

/* Takes the board nearest to @aim. It is tuned a little if it is outside @wanted, and as far as it
 * takes if outside the order's range. */
static void
choose (Ramp *self, int place, double aim, MwRange wanted)
{
  const MwRecipe *recipe = self->recipe;
  MwCandidate *best = find_nearest (self, place, aim, FALSE);
  MwCandidate *chosen = &self->chosen[place];
  MwRandom random = { recipe->seed + place };

  for (int i = 1; i < BOARDS_TO_COMPLY && mw_candidate_miss (best, &recipe->target) > 0; i++) {
    MwCandidate *other = find_nearest (self, place, aim, TRUE);

    if (other != NULL &&
        mw_candidate_miss (other, &recipe->target) < mw_candidate_miss (best, &recipe->target))
      best = other;
  }
  mw_candidate_swap (chosen, best);
  if (wanted.is_set)
    mw_bot_search_tune (&self->search, chosen, wanted, ROUNDS_TO_IMPROVE, &random);
  if (recipe->target.difficulty.is_set)
    mw_bot_search_tune (&self->search, chosen, recipe->target.difficulty, ROUNDS_TO_COMPLY,
                        &random);
  self->n_chosen++;
  report (self, 1);
  if (self->func != NULL && mw_candidate_miss (chosen, &recipe->target) == 0) {
    mw_candidate_settle (chosen, self->search.cancellable);
    self->func (chosen, self->data);
  }
}

static MwRange
around (double aim, double reach)
{
  return (MwRange){ TRUE, aim - reach, aim + reach };
}

/* An end that the order leaves open is as far out as the pool goes. */
static void
choose_end (Ramp *self, int place, MwRange asked, double bound)
{
  double reach = MAX ((asked.high - asked.low) / self->recipe->count, 2 * NEAR_ENOUGH);
  MwRange wanted = confine (around (bound, reach), asked);

  if (bound <= 0 || bound >= 100)
    choose (self, place, bound, (MwRange){ 0 });
  else
    choose (self, place, (wanted.low + wanted.high) / 2, wanted);
}

static void
choose_ramp (Ramp *self, MwRange asked)
{
  int last = self->recipe->count - 1;
  double step;

  choose_end (self, 0, asked, asked.low);
  choose_end (self, last, asked, asked.high);
  step = (get_points (self, last) - get_points (self, 0)) / last;
  for (int place = 1; place < last; place++) {
    double aim = get_points (self, 0) + step * place;
    MwRange wanted = around (aim, MAX (step, 2 * NEAR_ENOUGH));

    /* No sorting will mend a dip here. */
    if (mw_recipe_fixes_order (self->recipe) && step > 0)
      wanted = (MwRange){ TRUE, MIN (get_points (self, place - 1), aim), get_points (self, last) };
    choose (self, place, aim, confine (wanted, asked));
  }
}

int
mw_bot_ramp_count_boards (const MwRecipe *recipe)
{
  int n_cells = MAX (recipe->rows * recipe->cols, recipe->last_rows * recipe->last_cols);

  return CLAMP ((recipe->likeness != NULL ? ALIKE_POOL : POOL) * ARCADE_CELLS /
                    MAX (n_cells, ARCADE_CELLS) / recipe->count,
                FEWEST_BOARDS, MOST_BOARDS);
}

void
mw_bot_ramp_choose (GArray *pool, const MwRecipe *recipe, MwFoundFunc func, gpointer data,
                    MwProgress *progress)
{
  g_autofree MwCandidate *chosen = g_new0 (MwCandidate, recipe->count);
  Ramp self = { recipe,
                { recipe->project, recipe->target.steps, recipe->treats, progress->cancellable,
                  recipe->likeness, is_taken_cb, &self },
                pool,
                chosen,
                0,
                func,
                data,
                progress };
  MwRange asked = { TRUE, 0, 100 };

  asked = recipe->target.difficulty.is_set ? confine (recipe->target.difficulty, asked) : asked;
  mw_parallel_for ((int) pool->len, first_heat_cb, &self);
  if (recipe->ramp && recipe->count > 1)
    choose_ramp (&self, asked);
  for (int place = self.n_chosen; place < recipe->count; place++)
    choose (&self, place, (asked.low + asked.high) / 2, (MwRange){ 0 });
  g_array_append_vals (g_array_set_size (pool, 0), chosen, recipe->count);
}
