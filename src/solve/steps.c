#include "solve/steps.h"

int
mw_minimum_steps (const MwGrid *walls, MwCell from, MwCell to, GCancellable *cancellable)
{
  g_autoptr (MwSearch) search = mw_search_new (walls, MW_BFS, cancellable);

  mw_search_begin (search, from);
  return mw_search_run_to (search, to) ? mw_search_get_distance (search) : MW_NO_ROUTE;
}
