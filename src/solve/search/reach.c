#include "solve/search/reach.h"

#include "core/areas.h"
#include "core/flood.h"
#include "solve/search/graph.h"
#include "solve/search/search.h"

#define LARGEST_IDLE_SHARE 4

/* Each may cost a flood of the level. */
#define MOST_TRIED_GATES 16

MwGrid *
mw_reach_from (const MwLevel *level, MwCell from, GCancellable *cancellable)
{
  const MwFixtures *fixtures = level->details.fixtures;
  g_autoptr (MwSearch) search = NULL;
  MwGrid *reach;
  MwPlace place;

  if (mw_level_is_plain (level))
    return mw_flood (level->walls, from, cancellable);
  reach = mw_grid_new (level->rows, level->cols);
  search = mw_search_new (level, MW_BFS, cancellable);
  for (mw_search_begin (search, from); mw_search_visit (search, &place);)
    mw_grid_set (reach, place.cell, TRUE);
  /* A teleporter is stepped on without being stood on. */
  for (int i = 0; i < fixtures->count; i++)
    if (fixtures->items[i].pair != 0 && mw_grid_get (reach, fixtures->items[i].cell))
      mw_grid_set (reach, fixtures->items[i].partner, TRUE);
  return reach;
}

MwGrid *
mw_reach_list_sealed (const MwLevel *level, const MwGrid *reach)
{
  MwGrid *sealed = mw_grid_copy (reach);

  mw_grid_fill_mask (sealed, level->walls, TRUE);
  mw_grid_invert (sealed);
  return sealed;
}

/* So large an area within the maze is neither a pen nor the inside of a wall. */
static gboolean
has_cut_off_part (const MwGrid *sealed, const MwGrid *reach)
{
  int most = mw_grid_count (reach) / LARGEST_IDLE_SHARE;

  for (g_auto (MwAreaIter) area = mw_area_iter_new (sealed); mw_area_iter_next (&area);)
    if (!mw_area_iter_touches_edge (&area) && (int) area.cells->len > most)
      return TRUE;
  return FALSE;
}

MwGrid *
mw_reach_list_idle_treats (const MwLevel *level)
{
  g_autoptr (MwGrid) taken = mw_grid_copy (level->walls);
  g_autoptr (MwGrid) reach = NULL;
  MwGrid *idle = mw_grid_copy (level->treats);

  mw_grid_fill_mask (taken, level->treats, TRUE);
  mw_grid_set (taken, level->details.start, TRUE);
  mw_level_mark_pins (level, taken, TRUE);
  mw_level_mark_fixtures (level, taken, TRUE);
  if (mw_grid_count (taken) == level->rows * level->cols) {
    reach = mw_reach_from (level, level->details.start, NULL);
    mw_grid_fill_mask (idle, reach, FALSE);
    mw_level_mark_pins (level, idle, FALSE);
  }
  /* If most are out of reach, it is the player who is shut in. */
  if (reach == NULL || mw_grid_count (idle) > mw_grid_count (reach) ||
      has_cut_off_part (idle, reach))
    mw_grid_fill (idle, mw_level_bounds (level), FALSE);
  return idle;
}

MwGrid *
mw_reach_for_ghosts (const MwLevel *level, const MwGrid *goals)
{
  g_autoptr (MwGraph) graph = mw_graph_new_flat (level, MW_GHOST, 0, NULL);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree guint8 *is_found = mw_graph_unpack (graph, goals);
  int before[MW_MAX_STEPS_IN];

  for (MwCell goal = MW_NO_CELL; mw_grid_next (goals, &goal);) {
    for (int node = mw_graph_get_node (graph, goal);;
         g_array_set_size (pending, pending->len - 1)) {
      for (int i = 0, count = mw_graph_list_steps_in (graph, node, before); i < count; i++) {
        if (!is_found[before[i]])
          g_array_append_val (pending, before[i]);
        is_found[before[i]] = TRUE;
      }
      if (pending->len == 0)
        break;
      node = g_array_index (pending, int, pending->len - 1);
    }
  }
  return mw_graph_pack (graph, is_found);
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
