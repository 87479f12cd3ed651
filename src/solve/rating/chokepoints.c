#include "solve/rating/chokepoints.h"

#include "solve/judging/work.h"
#include "solve/search/search.h"

enum {
  UNSEEN,
  SEEN,
  ON_ROUTE
};

/* The furthest step of the route that floor beside it leads to from @from. */
static inline int
look_aside (const MwGraph *graph, const int *from_start, guint8 *restrict marks, int *stack,
            int from)
{
  int furthest = 0;
  int length = 0;

  for (stack[length++] = from; length > 0;) {
    int at = stack[--length];

#pragma GCC unroll 4
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int next = mw_graph_step (graph, at, direction);

      if (marks[next] == ON_ROUTE)
        furthest = MAX (furthest, from_start[next]);
      if (marks[next] != UNSEEN)
        continue;
      marks[next] = SEEN;
      stack[length++] = next;
    }
  }
  return furthest;
}

static gboolean
can_avoid (const MwLevel *level, MwSearch *search, MwGrid *avoided, MwCell cell)
{
  gboolean is_at_end;

  mw_grid_set (avoided, cell, TRUE);
  mw_search_begin_at (search, (MwPlace){ level->details.start }, avoided);
  is_at_end = mw_search_run_to (search, level->details.end);
  mw_grid_set (avoided, cell, FALSE);
  return is_at_end;
}

/* A cell may be needed although no one set of keys is needed on it. Only a search without it tells.
 */
static gboolean
try_without_each (const MwDistances *from_start, const int *route, int length, MwGrid *found)
{
  const MwGraph *graph = from_start->graph;
  const MwLevel *level = graph->level;
  g_autoptr (MwSearch) search = mw_search_new (level, MW_BFS, graph->cancellable);
  g_autoptr (MwGrid) avoided = mw_grid_new (level->rows, level->cols);
  gint64 work = MW_WORK_LIMIT;

  for (int step = 1; step < length; step++) {
    MwCell cell = mw_graph_get_cell (graph, route[step]);

    if (mw_grid_get (found, cell) || mw_cell_equal (cell, level->details.start))
      continue;
    if (!mw_work_spend (&work, from_start->n_reached) ||
        g_cancellable_is_cancelled (graph->cancellable))
      return FALSE;
    mw_grid_set (found, cell, !can_avoid (level, search, avoided, cell));
  }
  return TRUE;
}

/* Follows one route. A cell of it is a chokepoint unless floor beside the cells before it leads to
 * the route beyond it. */
gboolean
mw_chokepoints_find (const MwLevel *level, const MwDistances *from_start, MwGrid *found)
{
  const MwGraph *graph = from_start->graph;
  int end = mw_distances_find_nearest (from_start, level->details.end);
  int length = from_start->steps[end];
  g_autofree guint8 *marks = g_malloc (graph->size);
  g_autofree int *stack = g_new (int, from_start->n_reached);
  g_autofree int *route = g_new (int, length + 1);
  /* A copy, which the compiler need not read again after each write. */
  const MwGraph copy = *graph;
  int furthest = 0;

  for (int node = 0; node < copy.size; node++)
    marks[node] = mw_graph_is_wall (&copy, node) ? SEEN : UNSEEN;
  route[length] = end;
  for (int step = length - 1; step >= 0; step--) {
    route[step] = mw_distances_step_back (from_start, route[step + 1]);
    marks[route[step]] = ON_ROUTE;
  }
  /* With any keys, the end is at least as far as the route's own. */
  for (int twin = end % graph->layer_size; twin < graph->size; twin += graph->layer_size)
    marks[twin] = ON_ROUTE;
  for (int step = 0; step < length; step++) {
    int aside = look_aside (&copy, from_start->steps, marks, stack, route[step]);

    if (furthest == step)
      mw_grid_set (found, mw_graph_get_cell (graph, route[step]), TRUE);
    furthest = MAX (furthest, aside);
  }
  mw_grid_set (found, level->details.start, FALSE);
  return graph->size == graph->layer_size || try_without_each (from_start, route, length, found);
}
