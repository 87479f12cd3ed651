#include "generate/generator.h"

#include <glib/gi18n.h>

const MwGenerator mw_generators[] = {
  { "empty", N_ ("Empty"), N_ ("A border, a start and an end"), 21, 31, 1, mw_generate_empty },
  { "backtracker", N_ ("Maze"), N_ ("Winding corridors with one route"), 21, 31, 5,
    mw_generate_backtracker },
  { "random", N_ ("Random"), N_ ("Each cell wall or floor by chance; may be unsolvable"), 6, 6, 1,
    mw_generate_random },
  { 0 },
};
