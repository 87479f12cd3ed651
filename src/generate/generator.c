#include "generate/generator.h"

#include <glib/gi18n.h>

const MwGenerator mw_generators[] = {
  { "empty", N_ ("Empty"), N_ ("A border, a start and an end"), 21, 31, 1, NULL, mw_generate_empty,
    MW_GENERATOR_BLANK },
  { "blank-board", N_ ("Blank Arcade Board"), N_ ("A tunnel, a gated pen, ghosts and pellets"), 31,
    28, 15, NULL, mw_generate_blank_board, MW_GENERATOR_BLANK },
  { "backtracker", N_ ("Maze"), N_ ("Winding corridors with one route"), 21, 31, 5,
    mw_carve_backtracker },
  { "arcade", N_ ("Arcade"), N_ ("A mirrored board with a pen and treats"), 21, 31, 15, NULL,
    mw_generate_arcade, MW_GENERATOR_BOARD },
  { "cave", N_ ("Cave"), NULL, 21, 31, 5, NULL, mw_generate_cave },
  { "rooms", N_ ("Rooms and Corridors"), NULL, 21, 31, 5, NULL, mw_generate_rooms_and_corridors },
  { "kruskal", N_ ("Kruskal"), NULL, 21, 31, 5, mw_carve_kruskal },
  { "prim", N_ ("Prim"), NULL, 21, 31, 5, mw_carve_prim },
  { "wilson", N_ ("Wilson"), NULL, 21, 31, 5, mw_carve_wilson },
  { "eller", N_ ("Eller"), NULL, 21, 31, 5, mw_carve_eller },
  { "hunt-and-kill", N_ ("Hunt and Kill"), NULL, 21, 31, 5, mw_carve_hunt_and_kill },
  { "division", N_ ("Division"), NULL, 21, 31, 5, mw_carve_division },
  { "growing-tree", N_ ("Growing Tree"), NULL, 21, 31, 5, mw_carve_growing_tree },
  { "sidewinder", N_ ("Sidewinder"), NULL, 21, 31, 5, mw_carve_sidewinder },
  { "binary-tree", N_ ("Binary Tree"), NULL, 21, 31, 5, mw_carve_binary_tree },
  { "random", N_ ("Random"), N_ ("Each cell wall or floor by chance; may be unsolvable"), 6, 6, 1,
    NULL, mw_generate_random, MW_GENERATOR_NOISE },
  { 0 },
};

const MwGenerator *
mw_generator_named (const char *name)
{
  for (const MwGenerator *generator = mw_generators; generator->name != NULL; generator++)
    if (g_strcmp0 (generator->name, name) == 0)
      return generator;
  return NULL;
}

MwLevel *
mw_generator_run (const MwGenerator *self, int rows, int cols, gboolean is_symmetric, guint64 seed)
{
  return self->carve != NULL
             ? mw_room_grid_build (self->carve, rows, cols, is_symmetric, &(MwRandom){ seed })
             : self->draw (rows, cols, seed);
}

MwLevel *
mw_generate_backtracker (int rows, int cols, guint64 seed)
{
  return mw_generator_run (mw_generator_named ("backtracker"), rows, cols, FALSE, seed);
}
