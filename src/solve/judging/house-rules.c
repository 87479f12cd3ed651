#include "solve/judging/house-rules.h"

#include "core/movement.h"
#include "core/symmetry.h"
#include "solve/judging/connectivity.h"
#include "solve/search/reach.h"

const char *const mw_rule_names[] = { "no-dead-ends", "no-open-areas",     "closed-border",
                                      "symmetric",    "every-door-needed", NULL };

GStrv
mw_rules_list (const MwLevel *level)
{
  return g_strsplit_set (
      mw_level_get_property (level, "rules") != NULL ? mw_level_get_property (level, "rules") : "",
      " ,\n", -1);
}

static gboolean
is_unlike_its_images (const MwLevel *level, MwSymmetry symmetry, MwCell cell)
{
  MwCell images[MW_MAX_IMAGES];

  for (int i = mw_symmetry_reflect_cell (symmetry, mw_level_bounds (level), cell, images) - 1;
       i > 0; i--)
    if (mw_grid_get (level->walls, images[i]) != mw_grid_get (level->walls, cell))
      return TRUE;
  return FALSE;
}

static gboolean
is_hole_in_border (const MwLevel *level, MwCell cell)
{
  if (mw_rect_contains (mw_rect_grow (mw_level_bounds (level), -1), cell))
    return FALSE;
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    if (!mw_level_contains (level, mw_cell_step (cell, direction)) &&
        !mw_level_is_tunnel_mouth (level, cell, direction))
      return TRUE;
  return FALSE;
}

static gboolean
breaks (const MwLevel *level, MwRule rule, MwSymmetry symmetry, const MwGrid *pen, MwCell cell)
{
  MwKind kind = mw_level_get (level, cell);

  if (rule == MW_SYMMETRY_KEPT)
    return is_unlike_its_images (level, symmetry, cell);
  if (kind == MW_WALL)
    return FALSE;
  if (rule == MW_NO_OPEN_AREAS)
    return mw_level_is_open_floor (level, cell) && !mw_grid_get (pen, cell);
  if (kind == MW_START || kind == MW_END)
    return FALSE;
  return rule == MW_CLOSED_BORDER
             ? is_hole_in_border (level, cell)
             : mw_level_count_ways (level, cell) == 1 && !mw_grid_get (pen, cell);
}

static MwGrid *
find_pen (const MwLevel *level)
{
  MwGrid *pen = mw_reach_find_pen (level);

  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);

    if (mw_pin_is_ghost (pin))
      mw_grid_fill (pen, mw_rect_grow (mw_rect_spanning (pin->cell, pin->cell), MW_PEN_REACH),
                    TRUE);
  }
  return pen;
}

/* The levels differ in a cell or two, so one connectivity follows them all. */
static void
mark_needless_doors (const MwLevel *level, MwGrid *offenders)
{
  const MwFixtures *fixtures = level->details.fixtures;
  g_autoptr (MwConnectivity) connectivity = mw_connectivity_new ();

  for (int i = 0; i < fixtures->count; i++) {
    g_autoptr (MwLevel) walled =
        mw_fixture_needs (&fixtures->items[i]) != 0 ? mw_level_copy (level) : NULL;
    MwVerdict verdict;

    if (walled == NULL)
      continue;
    mw_level_set (walled, fixtures->items[i].cell, MW_WALL);
    mw_connectivity_update (connectivity, walled, G_MAXINT, NULL);
    verdict = mw_connectivity_get_verdict (connectivity);
    if (mw_verdict_get_status (&verdict) == MW_SOLVABLE)
      mw_grid_set (offenders, fixtures->items[i].cell, TRUE);
  }
}

gboolean
mw_rule_is_on (const MwLevel *level, MwRule rule)
{
  g_auto (GStrv) names = mw_rules_list (level);

  return g_strv_contains ((const char *const *) names, mw_rule_names[rule]);
}

void
mw_rule_set (MwLevel *level, MwRule rule, gboolean is_on)
{
  g_auto (GStrv) names = mw_rules_list (level);
  g_autoptr (GString) kept = g_string_new (NULL);

  for (char **name = names; *name != NULL; name++)
    if (**name != '\0' && !g_str_equal (*name, mw_rule_names[rule]))
      g_string_append_printf (kept, " %s", *name);
  if (is_on)
    g_string_append_printf (kept, " %s", mw_rule_names[rule]);
  mw_level_set_property (level, "rules", kept->len > 0 ? kept->str + 1 : NULL);
}

MwGrid *
mw_rule_find_offenders (const MwLevel *level, MwRule rule)
{
  MwGrid *offenders = mw_grid_new (level->rows, level->cols);
  MwSymmetry symmetry = mw_symmetry_of (level);
  g_autoptr (MwGrid) pen = NULL;

  if (rule == MW_EVERY_DOOR_NEEDED) {
    mark_needless_doors (level, offenders);
    return offenders;
  }
  pen = rule == MW_NO_DEAD_ENDS || rule == MW_NO_OPEN_AREAS ? find_pen (level) : NULL;
  for (int i = 0; i < level->rows * level->cols; i++)
    if (breaks (level, rule, symmetry, pen, MW_CELL (i / level->cols, i % level->cols)))
      mw_grid_set (offenders, MW_CELL (i / level->cols, i % level->cols), TRUE);
  return offenders;
}

int
mw_rules_check (const MwLevel *level, int counts[MW_N_RULES], MwGrid *offenders)
{
  int total = 0;

  memset (counts, 0, sizeof (int) * MW_N_RULES);
  for (MwRule rule = 0; mw_level_get_property (level, "rules") != NULL && rule < MW_N_RULES;
       rule++) {
    g_autoptr (MwGrid) own =
        mw_rule_is_on (level, rule) ? mw_rule_find_offenders (level, rule) : NULL;

    if (own == NULL)
      continue;
    total += counts[rule] = mw_grid_count (own);
    if (offenders != NULL)
      mw_grid_fill_mask (offenders, own, TRUE);
  }
  return total;
}
