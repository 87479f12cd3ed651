#include "generate/nudge.h"

#include "generate/bot-search.h"
#include "generate/mechanisms.h"
#include "generate/node-pins.h"
#include "generate/source.h"
#include "solve/chase/bot-games.h"

/* For each change to a level that is rated by shape, in the units of mw_target_search_get_cost().
 */
#define WORK 4000000
/* In points: a step goes at least so far, and at most so much further. The bots' is twice their
 * margin, so that a designer can tell it from chance. */
#define SHAPE_STEP 4
#define BOT_STEP 6
#define STEP_SLACK 4
/* The changes that one step by shape may take, and the rounds for a step by bots and for tuning. */
#define SHAPE_STEP_ROUNDS 3
#define BOT_STEP_ROUNDS 8
#define TUNING_ROUNDS 40

typedef struct {
  const MwLevel *original;
  MwBotSearch search;
  MwRandom random;
  MwCandidate current;
  MwLikeness *likeness;
} Nudge;

/* A game's level changes as its variants do, so that nothing is lost or has to be guessed. */
static MwLikeness *
learn (const MwLevel *level, const MwArtUse *art)
{
  MwRecipe recipe = { .from = level, .art = art, .treats = -1 };
  g_autoptr (MwLevel) locked = NULL;

  if (mw_recipe_find_lack (&recipe) != MW_SOURCE_IS_COMPLETE)
    return NULL;
  mw_recipe_choose_style (&recipe);
  recipe.from = locked = mw_essentials_lock (level, art, 0);
  return mw_recipe_learn_source (&recipe);
}

static Nudge
begin (const MwLevel *level, const MwArtUse *art, const MwGameOptions *project, guint64 seed,
       GCancellable *cancellable)
{
  Nudge self = { level, { project, .n_treats = -1, .cancellable = cancellable }, { seed } };
  MwLevel *locked = mw_level_copy (level);

  mw_mechanisms_lock (locked);
  if (art != NULL)
    self.search.likeness = self.likeness = learn (level, art);
  self.current = mw_candidate_rate (locked);
  mw_bot_search_play (&self.search, &self.current, MW_USUAL_GAMES);
  return self;
}

/* Takes the one change that helps most, so that few walls differ in the end. */
static void
change_shape (Nudge *self, const MwStyle *style, const MwTarget *target)
{
  int n_tries =
      (int) CLAMP (WORK / mw_target_search_get_cost (self->current.level, target), 8, 150);
  g_auto (MwCandidate) best = { 0 };

  for (int i = 0; i < n_tries && !g_cancellable_is_cancelled (self->search.cancellable); i++) {
    g_auto (MwCandidate) next = { 0 };

    if (!mw_candidate_propose (&self->current, style, &self->random, &next))
      continue;
    mw_candidate_score (&next);
    if (mw_candidate_miss (&next, target) <
        mw_candidate_miss (best.level != NULL ? &best : &self->current, target))
      mw_candidate_swap (&best, &next);
  }
  if (best.level != NULL)
    mw_candidate_swap (&self->current, &best);
}

static void
approach (Nudge *self, MwRange range, int n_rounds)
{
  MwTarget target = { range };
  g_auto (MwStyle) style = { 0 };

  if (!self->current.is_solvable)
    return;
  if (self->current.difficulty.rated_by == MW_RATED_BY_BOTS) {
    mw_bot_search_tune (&self->search, &self->current, range, n_rounds, &self->random);
    return;
  }
  mw_style_init (&style, self->current.level, self->likeness);
  self->current.n_offences = mw_level_count_offences (self->current.level, &style);
  for (int i = 0; i < n_rounds && mw_candidate_miss (&self->current, &target) > 0; i++)
    change_shape (self, &style, &target);
}

static MwLevel *
finish (Nudge *self)
{
  g_clear_pointer (&self->likeness, mw_likeness_free);
  mw_grid_paste (self->current.level->locks, self->original->locks, MW_CELL (0, 0));
  if (mw_level_equal (self->current.level, self->original))
    mw_candidate_clear (&self->current);
  else
    mw_node_pins_place (self->current.level, self->original);
  return self->current.level;
}

MwLevel *
mw_nudge_level (const MwLevel *level, const MwArtUse *art, gboolean harder,
                const MwGameOptions *project, guint64 seed, GCancellable *cancellable)
{
  Nudge self = begin (level, art, project, seed, cancellable);
  gboolean is_by_bots = self.current.difficulty.rated_by == MW_RATED_BY_BOTS;
  int step = is_by_bots ? BOT_STEP : SHAPE_STEP;
  double low = self.current.difficulty.tenths / 10.0 + (harder ? step : -step - STEP_SLACK);

  approach (&self, (MwRange){ TRUE, MIN (low, 100), MAX (low + STEP_SLACK, 0) },
            is_by_bots ? BOT_STEP_ROUNDS : SHAPE_STEP_ROUNDS);
  return finish (&self);
}

MwLevel *
mw_tune_level (const MwLevel *level, const MwArtUse *art, MwRange range,
               const MwGameOptions *project, guint64 seed, gboolean *has_arrived,
               GCancellable *cancellable)
{
  Nudge self = begin (level, art, project, seed, cancellable);

  approach (&self, range, TUNING_ROUNDS);
  *has_arrived = mw_candidate_miss (&self.current, &(MwTarget){ range }) == 0;
  return finish (&self);
}
