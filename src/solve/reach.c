#include "solve/reach.h"

#include "core/flood.h"
#include "solve/rule-search.h"

/* Each may cost a flood of the level. */
#define MOST_TRIED_GATES 16

MwGrid *
mw_reach_from (const MwLevel *level, MwCell from, GCancellable *cancellable)
{
  const MwFixtures *fixtures = level->details.fixtures;
  g_autoptr (MwRuleSearch) search = NULL;
  MwGrid *reach;
  MwPlace place;

  if (mw_level_is_plain (level))
    return mw_flood (level->walls, from, cancellable);
  reach = mw_grid_new (level->rows, level->cols);
  search = mw_rule_search_new (level, MW_BFS, cancellable);
  for (mw_rule_search_begin (search, (MwPlace){ from }, NULL);
       mw_rule_search_visit (search, &place);)
    mw_grid_set (reach, place.cell, TRUE);
  /* A teleporter is stepped on without being stood on. */
  for (int i = 0; i < fixtures->count; i++)
    if (fixtures->items[i].kind == MW_TELEPORTER && mw_grid_get (reach, fixtures->items[i].cell))
      mw_grid_set (reach, fixtures->items[i].partner, TRUE);
  return reach;
}

static void
add_cells_before (const MwLevel *level, MwCell cell, MwGrid *found, GArray *pending)
{
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    MwCell before = mw_level_step_back (level, cell, direction);
    MwCell after;

    if (mw_cell_is_set (before) && !mw_grid_get (found, before) &&
        mw_level_step (level, MW_GHOST, 0, before, direction, &after)) {
      mw_grid_set (found, before, TRUE);
      g_array_append_val (pending, before);
    }
  }
}

MwGrid *
mw_reach_for_ghosts (const MwLevel *level, const MwGrid *goals)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (MwCell));
  MwGrid *found = mw_grid_copy (goals);

  for (MwCell goal = MW_NO_CELL; mw_grid_next (goals, &goal);) {
    for (add_cells_before (level, goal, found, pending); pending->len > 0;) {
      MwCell cell = g_array_index (pending, MwCell, pending->len - 1);

      add_cells_before (level, cell, found, g_array_set_size (pending, pending->len - 1));
    }
  }
  return found;
}

static void
add_room (const MwLevel *level, const MwGrid *barriers, MwCell cell, gboolean may_have_treats,
          MwGrid *pen)
{
  g_autoptr (MwGrid) room =
      mw_level_contains (level, cell) && !mw_grid_get (barriers, cell) && !mw_grid_get (pen, cell)
          ? mw_flood (barriers, cell, NULL)
          : NULL;

  if (room != NULL && (may_have_treats || mw_grid_count_shared (room, level->treats) == 0))
    mw_grid_fill_mask (pen, room, TRUE);
}

MwGrid *
mw_reach_find_pen (const MwLevel *level)
{
  const MwFixtures *fixtures = level->details.fixtures;
  MwGrid *pen = mw_grid_new (level->rows, level->cols);
  g_autoptr (MwGrid) barriers = NULL;

  if (!mw_fixtures_have (fixtures, MW_GATE) || !mw_cell_is_set (level->details.start))
    return pen;
  barriers = mw_reach_from (level, level->details.start, NULL);
  mw_grid_fill_mask (barriers, level->walls, TRUE);
  for (guint i = 0; i < level->details.pins->len; i++)
    if (mw_pin_is_ghost (&g_array_index (level->details.pins, MwPin, i)))
      add_room (level, barriers, g_array_index (level->details.pins, MwPin, i).cell, TRUE, pen);
  /* Many games place their ghosts in code. */
  for (int i = 0; i < MIN (fixtures->count, MOST_TRIED_GATES) * MW_N_DIRECTIONS; i++)
    if (fixtures->items[i / MW_N_DIRECTIONS].kind == MW_GATE)
      add_room (level, barriers,
                mw_cell_step (fixtures->items[i / MW_N_DIRECTIONS].cell, i % MW_N_DIRECTIONS),
                FALSE, pen);
  return pen;
}
