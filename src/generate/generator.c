#include "generate/generator.h"

#include <glib/gi18n.h>

const MwGenerator mw_generators[] = {
  { "empty", N_ ("Empty"), N_ ("A border, a start and an end"), 21, 31, 1, NULL, mw_generate_empty,
    MW_GENERATOR_BLANK | MW_GENERATOR_STARTER },
  { "blank-board", N_ ("Blank Board"), N_ ("A tunnel, a gated pen, ghosts and pellets"), 31, 28, 15,
    NULL, mw_generate_blank_board, MW_GENERATOR_BLANK | MW_GENERATOR_STARTER },
  { "backtracker", N_ ("Maze"), N_ ("Winding corridors with one route"), 21, 31, 5,
    mw_carve_backtracker, NULL, MW_GENERATOR_STARTER },
  { "classic", N_ ("Classic Board"), N_ ("A mirrored board with tunnels, a pen and treats"), 31, 28,
    15, .flags = MW_GENERATOR_BOARD | MW_GENERATOR_STARTER,
    .board = { .n_tunnels = -1, .has_gate = TRUE } },
  { "arcade", N_ ("Arcade Board"), N_ ("A board without tunnels, whose pen is open"), 21, 31, 15,
    .flags = MW_GENERATOR_BOARD, .board = { .n_tunnels = 0, .has_gate = FALSE } },
  { "cave", N_ ("Cave"), N_ ("Irregular open spaces"), 21, 31, 5, NULL, mw_generate_cave },
  { "rooms", N_ ("Rooms and Corridors"), N_ ("Rectangular rooms, joined by passages"), 21, 31, 5,
    NULL, mw_generate_rooms_and_corridors },
  { "kruskal", N_ ("Kruskal"), N_ ("Many short dead ends, evenly spread"), 21, 31, 5,
    mw_carve_kruskal },
  { "prim", N_ ("Prim"), N_ ("Short branches that spread from one point"), 21, 31, 5,
    mw_carve_prim },
  { "wilson", N_ ("Wilson"), N_ ("Any maze with equal chance, without a grain"), 21, 31, 5,
    mw_carve_wilson },
  { "eller", N_ ("Eller"), N_ ("Built row by row, with a slight grain"), 21, 31, 5,
    mw_carve_eller },
  { "hunt-and-kill", N_ ("Hunt and Kill"), N_ ("Long corridors and few dead ends"), 21, 31, 5,
    mw_carve_hunt_and_kill },
  { "division", N_ ("Division"), N_ ("Long straight walls with one gap each"), 21, 31, 5,
    mw_carve_division },
  { "growing-tree", N_ ("Growing Tree"), N_ ("Winding corridors mixed with short branches"), 21, 31,
    5, mw_carve_growing_tree },
  { "sidewinder", N_ ("Sidewinder"), N_ ("One open edge, and easy towards it"), 21, 31, 5,
    mw_carve_sidewinder },
  { "binary-tree", N_ ("Binary Tree"), N_ ("Two open edges and a strong diagonal"), 21, 31, 5,
    mw_carve_binary_tree },
  { "random", N_ ("Random"), N_ ("Each cell wall or floor by chance; may be unsolvable"), 6, 6, 1,
    NULL, mw_generate_random, MW_GENERATOR_NOISE | MW_GENERATOR_STARTER },
  { "alike", N_ ("Like This Level"), N_ ("Its own kind of walls and corridors, in a new layout"),
    21, 31, 1, .flags = MW_GENERATOR_ALIKE },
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
  if (self->flags & MW_GENERATOR_BOARD)
    return mw_board_draw (rows, cols, self->board, &(MwRandom){ seed });
  return self->carve != NULL
             ? mw_room_grid_build (self->carve, rows, cols, is_symmetric, &(MwRandom){ seed })
             : self->draw (rows, cols, seed);
}
