#include "generate/level-batch.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "generate/level-search.h"
#include "generate/node-pins.h"
#include "generate/source.h"
#include "solve/layout/profile.h"

typedef struct {
  const MwLevel *source;
  MwFoundFunc func;
  gpointer data;
} Watcher;

static gboolean
check_recipe (const MwRecipe *recipe, GError **error)
{
  const MwGenerator *generator = recipe->generator;

  if (MIN (recipe->rows, recipe->cols) < generator->min_side)
    return mw_fail (error, MW_ERROR_INVALID, _ ("%s needs a size of at least %dx%d"),
                    generator->name, generator->min_side, generator->min_side);
  if ((generator->flags & MW_GENERATOR_ALIKE) &&
      (recipe->from == NULL || recipe->rows * recipe->cols > MW_LARGEST_LIKENESS))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("this style makes only variants, of levels with up to %d cells"),
                    MW_LARGEST_LIKENESS);
  if (mw_recipe_find_lack (recipe) == MW_SOURCE_LACKS_START)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("the level needs a start before it can have variants"));
  if (mw_recipe_find_lack (recipe) == MW_SOURCE_LACKS_GOAL)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("the level needs an end or treats before it can have variants"));
  return TRUE;
}

/* The search goes on with the level, and so must not get those pins yet. */
static void
found_cb (const MwCandidate *candidate, gpointer data)
{
  const Watcher *watcher = data;
  g_auto (MwCandidate) shown = *candidate;

  shown.level = mw_level_copy (candidate->level);
  mw_node_pins_place (shown.level, watcher->source);
  watcher->func (&shown, watcher->data);
}

static GArray *
prepare_and_follow (const MwRecipe *recipe, MwFoundFunc func, gpointer data, MwProgress *progress,
                    gboolean *has_run_out, GError **error)
{
  MwRecipe prepared = *recipe;
  g_autoptr (MwLevel) source = NULL;
  g_autoptr (MwLikeness) likeness = NULL;
  Watcher watcher = { recipe->from, func, data };
  GArray *levels;

  if (recipe->from == NULL)
    return mw_level_search_run (recipe, NULL, func, data, progress, has_run_out, error);
  prepared.from = source = mw_recipe_prepare_source (recipe);
  prepared.likeness = likeness = mw_recipe_learn_source (&prepared);
  levels = mw_level_search_run (&prepared, recipe->from, func != NULL ? found_cb : NULL, &watcher,
                                progress, has_run_out, error);
  for (guint i = 0; levels != NULL && i < levels->len; i++)
    mw_node_pins_place (g_array_index (levels, MwCandidate, i).level, recipe->from);
  return levels;
}

/* Whether variants are mirrored both ways only because their source happens to be. */
static gboolean
may_drop_a_mirror (const MwRecipe *recipe)
{
  return recipe->from != NULL && recipe->symmetry == MW_ASYMMETRIC &&
         mw_symmetry_of (recipe->from) == MW_ASYMMETRIC &&
         mw_profile_of (recipe->from).symmetry == MW_BOTH_WAYS;
}

/* Such levels differ only in where their treats lie. */
static gboolean
repeats_walls (const GArray *levels, const MwLevel *source)
{
  const MwCandidate *candidates = (void *) levels->data;

  for (guint i = 0; i < levels->len; i++)
    for (guint j = 0; j <= i; j++)
      if (mw_grid_equal (candidates[i].level->walls,
                         j < i ? candidates[j].level->walls : source->walls))
        return TRUE;
  return FALSE;
}

/* Gives up one more habit of the source. FALSE if none is left that may go. */
static gboolean
loosen (MwRecipe *recipe)
{
  /* A quarter of a small board can be laid out in only a few ways. */
  if (may_drop_a_mirror (recipe))
    recipe->symmetry = MW_LEFT_RIGHT;
  else if ((recipe->generator->flags & MW_GENERATOR_ALIKE) && !recipe->is_loose)
    recipe->is_loose = TRUE;
  else
    return FALSE;
  return TRUE;
}

GArray *
mw_level_batch_generate (const MwRecipe *recipe, MwFoundFunc func, gpointer data,
                         MwProgress *progress, GError **error)
{
  MwRecipe freer = *recipe;

  if (!check_recipe (recipe, error))
    return NULL;
  for (;;) {
    gboolean has_run_out = FALSE;
    GArray *levels = prepare_and_follow (&freer, func, data, progress, &has_run_out, error);

    if (levels != NULL && recipe->from != NULL && recipe->similarity == 0)
      has_run_out = repeats_walls (levels, recipe->from);
    if (!has_run_out || !loosen (&freer))
      return levels;
    g_clear_pointer (&levels, g_array_unref);
    g_clear_error (error);
  }
}

char *
mw_level_batch_describe_shortfall (const MwRecipe *recipe, const GArray *levels)
{
  const MwCandidate *candidates = (void *) levels->data;
  MwRange asked = recipe->target.difficulty;
  double low = recipe->ramp ? candidates[0].difficulty.tenths / 10.0 : 0;
  double high = recipe->ramp ? candidates[levels->len - 1].difficulty.tenths / 10.0 : 0;
  double step = MAX ((MIN (asked.high, 100) - MAX (asked.low, 0)) / recipe->count, 2);
  g_autofree char *range = mw_range_to_text (asked);

  if (may_drop_a_mirror (recipe) && mw_symmetry_of (candidates[0].level) == MW_LEFT_RIGHT)
    return g_strdup (_ ("the variants are mirrored only from left to right, since too few could be "
                        "mirrored both ways"));
  for (guint i = 1; recipe->ramp && i < levels->len; i++)
    if (mw_difficulty_is_below (&candidates[i].difficulty, &candidates[i - 1].difficulty))
      return g_strdup_printf (_ ("level %u is easier than the one before"), i + 1);
  if (!recipe->ramp || !asked.is_set ||
      ((asked.high > 100 || high >= asked.high - step) &&
       (asked.low < 0 || low <= asked.low + step)))
    return NULL;
  return g_strdup_printf (_ ("the ramp runs only from %.1f to %.1f of the %s that was asked for, "
                             "since levels of this kind and size reach no further"),
                          low, high, range);
}
