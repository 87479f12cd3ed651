#include "generate/doors.h"

#include "core/flood.h"
#include "generate/mechanisms.h"
#include "generate/reshaping.h"
#include "solve/rating/chokepoints.h"

static gboolean
is_vacant (const MwLevel *level, MwCell cell)
{
  return mw_level_get (level, cell) == MW_FLOOR && !mw_grid_get (level->locks, cell) &&
         mw_level_get_pin (level, cell) == NULL && mw_level_get_fixture (level, cell) == NULL;
}

/* In the order of the route, and never so close together that no key fits between. */
static GArray *
list_doorways (const MwLevel *level, const MwDistances *from_start)
{
  const MwGraph *graph = from_start->graph;
  g_autoptr (MwGrid) chokepoints = mw_grid_new (level->rows, level->cols);
  GArray *doorways = g_array_new (FALSE, FALSE, sizeof (MwCell));
  int last = 0;

  mw_chokepoints_find (level, from_start, chokepoints);
  for (int i = 0; i < from_start->n_reached; i++) {
    int index = from_start->order[i];
    MwCell cell = mw_graph_get_cell (graph, index);

    if (!mw_grid_get (chokepoints, cell) || !is_vacant (level, cell) ||
        mw_graph_count_ways (graph, index) != 2 || from_start->steps[index] < last + 2)
      continue;
    g_array_append_val (doorways, cell);
    last = from_start->steps[index];
  }
  return doorways;
}

/* The floor that the start reaches while that door is shut. */
static MwGrid *
flood_before (const MwLevel *level, MwCell door)
{
  g_autoptr (MwGrid) walls = mw_grid_copy (level->walls);

  mw_grid_set (walls, door, TRUE);
  return mw_flood (walls, level->details.start, NULL);
}

static void
braid_region (MwLevel *level, const MwGrid *region, const MwGrid *openings, int percent,
              MwRandom *random)
{
  g_autoptr (MwGrid) own_locks = mw_grid_copy (level->locks);
  g_autoptr (MwGrid) others = mw_grid_copy (level->walls);

  mw_mechanisms_lock (level);
  mw_grid_invert (others);
  mw_grid_fill_mask (others, region, FALSE);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (others, &cell);)
    for (MwDirection direction = 0; direction <= MW_N_DIRECTIONS; direction++)
      mw_grid_set (level->locks, mw_cell_step (cell, direction), TRUE);
  mw_reshape_braid (level, openings, percent, random);
  mw_grid_paste (level->locks, own_locks, MW_CELL (0, 0));
}

void
mw_doors_add (MwLevel *level, int count, const MwGrid *openings, int braid, MwRandom *random)
{
  g_autoptr (MwGraph) graph = mw_graph_new_for_walls (level->walls);
  g_autoptr (MwDistances) to_end = mw_distances_from (graph, level->details.end);
  g_autoptr (MwDistances) from_start = mw_distances_from (graph, level->details.start);
  g_autoptr (GArray) doorways = list_doorways (level, from_start);
  g_autoptr (GArray) fixtures = mw_fixtures_list (level->details.fixtures);
  g_autoptr (GPtrArray) regions = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_grid_free);
  g_autoptr (MwGrid) passed = mw_grid_new (level->rows, level->cols);

  count = MIN (count, (int) doorways->len);
  for (int i = 0; i <= count; i++) {
    int first = (int) ((gint64) i * doorways->len / MAX (count, 1));
    int share = (int) ((gint64) (i + 1) * doorways->len / MAX (count, 1)) - first;
    MwCell door =
        i < count ? g_array_index (doorways, MwCell,
                                   first + share - 1 - mw_random_below (random, (share + 1) / 2))
                  : MW_NO_CELL;
    MwGrid *region = flood_before (level, door);
    MwCell key = MW_NO_CELL;
    int furthest = -1;

    g_ptr_array_add (regions, region);
    mw_grid_fill_mask (region, passed, FALSE);
    mw_grid_fill_mask (passed, region, TRUE);
    mw_grid_set (passed, door, TRUE);
    for (MwCell cell = MW_NO_CELL; i < count && mw_grid_next (region, &cell);) {
      int detour = is_vacant (level, cell)
                       ? mw_distances_get (from_start, cell) + mw_distances_get (to_end, cell)
                       : -1;

      key = detour > furthest ? cell : key;
      furthest = MAX (furthest, detour);
    }
    for (MwFixtureKind kind = MW_KEY; furthest >= 0 && kind <= MW_DOOR; kind++)
      mw_fixture_list_add (fixtures,
                           (MwFixture){ kind == MW_KEY ? key : door, kind,
                                        .name = mw_fixture_intern_name (mw_usual_key_names[i]) });
  }
  mw_level_set_fixtures (level, fixtures);
  for (guint i = 0; braid > 0 && i < regions->len; i++)
    braid_region (level, regions->pdata[i], openings, braid, random);
}
