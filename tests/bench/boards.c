#include "boards.h"

#include "generate/recipe.h"
#include "solve/search/distances.h"

const char *const board_kind_names[] = { "arcade boards", "braided mazes",
                                         "small boards with dead ends" };

/* Ghosts on the cells furthest from the start, and as many pellets anywhere. */
static void
populate (MwLevel *level, int count, MwRandom *random)
{
  g_autoptr (MwGraph) graph = mw_graph_new_for_walls (level->walls);
  g_autoptr (MwDistances) from_start = mw_distances_from (graph, level->details.start);

  mw_level_set (level, level->details.end, MW_FLOOR);
  mw_level_sprinkle (level, mw_level_bounds (level));
  for (int i = 0; i < count; i++) {
    mw_level_add_pin (level,
                      mw_graph_get_cell (graph, from_start->order[from_start->n_reached - 1 - i]),
                      MW_GHOST_NAME);
    mw_level_add_pin (
        level,
        mw_graph_get_cell (
            graph,
            from_start->order[1 + mw_random_below (random, from_start->n_reached - 1 - count)]),
        MW_PELLET_NAME);
  }
}

MwLevel *
board_new (BoardKind kind, int seed)
{
  static const char *const mazes[] = { "backtracker", "kruskal", "prim" };
  MwRandom random = { (guint64) seed * N_BOARD_KINDS + kind };
  MwRecipe recipe = { mw_generator_named (kind == ARCADE_BOARDS ? "arcade" : mazes[seed % 3]),
                      .treats = -1 };
  MwLevel *level;

  recipe.rows = kind == SMALL_BOARDS
                    ? 7 + 2 * mw_random_below (&random, 3)
                    : (kind == ARCADE_BOARDS ? 19 : 15) + 2 * mw_random_below (&random, 7);
  recipe.cols = kind == SMALL_BOARDS
                    ? 11 + 2 * mw_random_below (&random, 5)
                    : (kind == ARCADE_BOARDS ? 19 : 15) + 2 * mw_random_below (&random, 6);
  recipe.braid =
      kind == ARCADE_BOARDS ? 0 : (kind == SMALL_BOARDS ? 40 : 65) + mw_random_below (&random, 55);
  recipe.braid = MIN (recipe.braid, 100);
  level = mw_recipe_generate (&recipe, &random);
  if (kind != ARCADE_BOARDS)
    populate (level, kind == SMALL_BOARDS ? 2 : 4, &random);
  return level;
}
