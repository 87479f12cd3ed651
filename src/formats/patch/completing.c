#include "formats/patch/completing.h"

#include "core/transform.h"
#include "formats/patch/shift.h"
#include "solve/search/reach.h"

/* Whether the file had a way to say so, in which case its silence is an answer too. A text of 0 and
 * 1 has none for a treat. */
static gboolean
can_say (const MwReading *reading, MwHolds what, MwMeaning meaning)
{
  if (((reading->holds & what) != 0 && (!reading->is_binary || reading->root != NULL)) ||
      mw_legend_has (reading->settings.legend, meaning))
    return TRUE;
  for (guint i = 0; i < reading->symbols->len; i++)
    if (mw_meaning_equal (g_array_index (reading->symbols, MwSymbol, i).meaning, meaning))
      return TRUE;
  return FALSE;
}

static gboolean
has_pin (const MwLevel *level, const char *name)
{
  for (guint i = 0; i < level->details.pins->len; i++)
    if (g_str_equal (g_array_index (level->details.pins, MwPin, i).name, name))
      return TRUE;
  return FALSE;
}

/* A pellet goes with its treat. In a map an object can stand in a wall, but one value cannot be
 * both.
 */
static gboolean
still_fits (const MwPin *pin, const MwLevel *old, const MwLevel *level, const MwReading *model)
{
  MwKind kind = mw_level_get (level, pin->cell);

  return kind == mw_level_get (old, pin->cell) ||
         (!mw_pin_is_pellet (pin) && (model->is_map || kind != MW_WALL));
}

static void
complete_pins (MwLevel *level, const MwLevel *old, const MwReading *edited, const MwReading *model)
{
  GArray *pins = g_array_ref (level->details.pins);

  mw_level_take_pins (level, mw_pins_new ());
  for (guint i = 0; i < pins->len; i++)
    mw_pins_add (level->details.pins, g_array_index (pins, MwPin, i).cell,
                 g_array_index (pins, MwPin, i).name);
  g_array_unref (pins);
  for (guint i = 0; i < old->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (old->details.pins, MwPin, i);
    MwMeaning meaning = { mw_pin_is_pellet (pin) ? MW_TREAT : MW_FLOOR,
                          g_intern_string (pin->name) };

    if (!can_say (edited, MW_HOLDS_PINS, meaning) && !has_pin (edited->level, pin->name) &&
        still_fits (pin, old, level, model))
      mw_pins_add (level->details.pins, pin->cell, pin->name);
  }
}

/* Without its fixture, a gate is a wall and any other is floor. */
static void
complete_fixtures (MwLevel *level, const MwLevel *old, const MwReading *edited)
{
  const MwFixtures *fixtures = old->details.fixtures;
  g_autoptr (GArray) list = mw_fixtures_list (level->details.fixtures);

  if (level->details.wrap == MW_WRAP_NONE && !(edited->holds & MW_HOLDS_FIXTURES))
    level->details.wrap = old->details.wrap;
  for (int i = 0; i < fixtures->count; i++)
    if (!can_say (edited, MW_HOLDS_FIXTURES, mw_meaning_of_fixture (&fixtures->items[i])) &&
        !mw_fixtures_have (level->details.fixtures, fixtures->items[i].kind) &&
        mw_level_get_fixture (level, fixtures->items[i].cell) == NULL &&
        mw_level_get (level, fixtures->items[i].cell) ==
            mw_level_get (old, fixtures->items[i].cell))
      g_array_append_val (list, fixtures->items[i]);
  mw_level_set_fixtures (level, list);
}

static void
complete_cells (MwLevel *level, const MwLevel *old, const MwReading *edited)
{
  if (!mw_cell_is_set (level->details.start) && !mw_cell_is_set (level->details.end) &&
      !can_say (edited, MW_HOLDS_MARKERS, (MwMeaning){ MW_START })) {
    if (mw_level_is_walkable (level, old->details.start))
      mw_level_set (level, old->details.start, MW_START);
    if (mw_level_is_walkable (level, old->details.end))
      mw_level_set (level, old->details.end, MW_END);
  }
  if (!mw_grid_next (level->treats, &MW_NO_CELL) &&
      !can_say (edited, MW_HOLDS_TREATS, (MwMeaning){ MW_TREAT })) {
    mw_grid_fill_mask (level->treats, old->treats, TRUE);
    mw_level_tidy (level);
  }
}

void
mw_level_complete_idle_treats (MwLevel *level, const MwReading *model)
{
  g_autoptr (MwGrid) idle = NULL;
  g_autoptr (MwGrid) reach = NULL;

  if (mw_level_get_property (level, MW_LIKE_KEY) == NULL || level->rows != model->level->rows ||
      level->cols != model->level->cols)
    return;
  idle = mw_reach_list_idle_treats (model->level);
  if (!mw_grid_next (idle, &MW_NO_CELL))
    return;
  reach = mw_reach_from (level, level->details.start, NULL);
  mw_grid_fill_mask (idle, reach, FALSE);
  mw_grid_fill_mask (idle, level->walls, FALSE);
  mw_level_mark_pins (level, idle, FALSE);
  mw_grid_fill_mask (level->treats, idle, TRUE);
}

MwLevel *
mw_level_complete (const MwReading *edited, const MwReading *model)
{
  MwLevel *level = mw_level_copy (edited->level);
  g_autoptr (MwLevel) old = NULL;
  MwCell shift;

  if ((edited->holds & MW_HOLDS_PINS) && (edited->holds & MW_HOLDS_FIXTURES))
    return level;
  shift = mw_level_find_shift (model->level, level);
  old = mw_level_reframe (model->level,
                          (MwRect){ -shift.row, -shift.col, level->rows, level->cols }, MW_FLOOR);
  complete_cells (level, old, edited);
  complete_fixtures (level, old, edited);
  complete_pins (level, old, edited, model);
  return level;
}
