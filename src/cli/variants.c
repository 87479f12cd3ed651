#include "cli/variants.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/command.h"
#include "formats/like.h"
#include "formats/patch/patch.h"
#include "formats/reader.h"
#include "generate/source.h"
#include "solve/judging/verdict.h"
#include "solve/layout/profile.h"
#include "solve/search/reach.h"

static void
note (const MwReading *source, const char *text)
{
  fprintf (stderr, _ ("%s: note: %s\n"), source->source.path, text);
}

static char *
list_kept (const MwRecipe *recipe)
{
  GString *list = g_string_new (NULL);

  for (MwEssential essential = 0; essential < MW_N_ESSENTIALS; essential++) {
    g_autoptr (MwGrid) cells = mw_essential_find (essential, recipe->from, recipe->art);

    if (!(recipe->lifted >> essential & 1) && mw_grid_next (cells, &MW_NO_CELL))
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "",
                              mw_essential_names[essential]);
  }
  return g_string_free (list, FALSE);
}

static MwReading *
new_reading_of_level (const MwReading *file, guint index)
{
  MwReading *reading = mw_reading_new_like (file);

  reading->options.level_name = g_strdup (file->levels->pdata[index]);
  return reading;
}

/* A file may begin with a layer of ground, an empty template, or a level that the options are not
 * meant for. */
static guint
find_example (const MwReading *file)
{
  guint first_blank = file->levels->len;

  for (guint i = 0; i < file->levels->len; i++) {
    g_autoptr (MwReading) trial = new_reading_of_level (file, i);
    MwRecipe recipe = { .from = mw_reading_run (trial, NULL) ? trial->level : NULL, .treats = -1 };

    if (recipe.from == NULL || !mw_level_is_walkable (recipe.from, recipe.from->details.start) ||
        mw_recipe_find_lack (&recipe) != MW_SOURCE_IS_COMPLETE)
      continue;
    if (!mw_recipe_has_blank_source (&recipe))
      return i;
    first_blank = MIN (first_blank, i);
  }
  return first_blank < file->levels->len ? first_blank : 0;
}

gboolean
mw_variants_read (MwReading **reading)
{
  g_autoptr (MwReading) file = g_steal_pointer (reading);
  g_autoptr (GError) error = NULL;
  guint index;

  if (mw_reading_run (file, &error) || file->levels->len < 2 || file->settings.level_name != NULL) {
    *reading = g_steal_pointer (&file);
    return mw_command_report_reading (*reading, error);
  }
  index = find_example (file);
  *reading = new_reading_of_level (file, index);
  mw_reading_note (*reading, _ ("level %u of %u was taken; --level chooses another"), index + 1,
                   file->levels->len);
  return mw_command_read (*reading);
}

MwArtUse *
mw_variants_study (const MwReading *source)
{
  g_autoptr (MwReading) model = mw_reading_can_be_model (source)
                                    ? mw_reading_new_like (source)
                                    : mw_level_prepare_like (source->level);

  return model != NULL && mw_patch_read_model (&model, NULL) ? mw_model_study (model) : NULL;
}

gboolean
mw_variants_settle (MwRecipe *recipe, const MwReading *source, gboolean chooses_style)
{
  MwSourceLack lack = mw_recipe_find_lack (recipe);
  MwProfile profile = mw_profile_of (recipe->from);
  g_autofree char *kind = mw_profile_describe (&profile);
  g_autofree char *kept = list_kept (recipe);
  g_autofree char *text = NULL;
  MwVerdict verdict = mw_verdict_compute (recipe->from, NULL, NULL);
  g_autoptr (MwGrid) idle = mw_reach_list_idle_treats (recipe->from);
  int braid = recipe->braid;

  if (lack != MW_SOURCE_IS_COMPLETE) {
    fprintf (stderr, "%s: %s\n", source->source.path,
             lack == MW_SOURCE_LACKS_START
                 ? _ ("the level has no start, and variants get nothing that it lacks; give "
                      "--start, or --legend start=VALUE")
                 : _ ("the level has no goal, and variants get nothing that it lacks; give --end, "
                      "or --legend treat=VALUES for its dots"));
    return FALSE;
  }
  if (chooses_style)
    mw_recipe_choose_style (recipe);
  recipe->braid = braid >= 0 ? braid : recipe->braid;
  text = g_strdup_printf (_ ("the level is %s; its variants have the style “%s”, and keep: %s"),
                          kind, recipe->generator->name, kept);
  note (source, text);
  if (mw_grid_next (idle, &MW_NO_CELL))
    note (
        source,
        _ ("every floor cell is a treat, and those that nobody reaches were taken for bare floor"));
  if (mw_verdict_get_status (&verdict) == MW_UNSOLVABLE)
    note (source, _ ("the level itself is unsolvable; if the game can be won, see why with "
                     "“check”, and mend the legend"));
  if (profile.n_tunnels > 0 && recipe->from->details.wrap == MW_WRAP_NONE &&
      !mw_fixtures_have (recipe->from->details.fixtures, MW_TELEPORTER) &&
      !source->settings.has_wrap && !mw_cell_is_set (recipe->from->details.end))
    note (source, _ ("gaps in the border face each other; if the game joins them, give --wrap"));
  return TRUE;
}

void
mw_variants_finish (const MwRecipe *recipe, const MwReading *source, GArray *candidates)
{
  int own = mw_grid_count (recipe->from->treats);
  gboolean differs = FALSE;

  for (guint i = 0; i < candidates->len; i++) {
    MwLevel *level = g_array_index (candidates, MwCandidate, i).level;

    differs |= mw_grid_count (level->treats) != own;
    if (mw_reading_can_be_model (source))
      mw_level_set_like (level, source);
  }
  if (differs && recipe->treats < 0 && mw_reading_can_be_model (source)) {
    g_autofree char *text = g_strdup_printf (
        _ ("if the game counts on this level’s number of treats, %d, give --treats same"), own);

    note (source, text);
  }
}
