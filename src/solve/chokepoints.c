#include "solve/chokepoints.h"

#include "solve/judging/work.h"
#include "solve/rule-search.h"

enum {
  SEEN = TRUE,
  ON_ROUTE
};

/* The furthest step of the route that floor beside it leads to from @from. */
static inline int
look_aside (const MwField *field, const int *from_start, guint8 *restrict marks, int from)
{
  int furthest = 0;
  int length = 0;

  for (field->order[length++] = from; length > 0;) {
    int at = field->order[--length];

#pragma GCC unroll 4
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int next = mw_field_step (field, at, direction);

      if (marks[next] == ON_ROUTE)
        furthest = MAX (furthest, from_start[next]);
      if (marks[next] != FALSE)
        continue;
      marks[next] = SEEN;
      field->order[length++] = next;
    }
  }
  return furthest;
}

static gboolean
can_avoid (const MwLevel *level, MwRuleSearch *search, MwGrid *avoided, MwCell cell)
{
  gboolean is_at_end = FALSE;
  MwPlace place;

  mw_grid_set (avoided, cell, TRUE);
  mw_rule_search_begin (search, (MwPlace){ level->details.start }, avoided);
  while (!is_at_end && mw_rule_search_visit (search, &place))
    is_at_end = mw_cell_equal (place.cell, level->details.end);
  mw_grid_set (avoided, cell, FALSE);
  return is_at_end;
}

/* A cell may be needed although no one set of keys is needed on it. Only a search without it tells.
 */
static gboolean
try_without_each (const MwLevel *level, const MwField *field, const int *route, int length,
                  MwGrid *found)
{
  g_autoptr (MwRuleSearch) search = mw_rule_search_new (level, MW_BFS, field->cancellable);
  g_autoptr (MwGrid) avoided = mw_grid_new (level->rows, level->cols);
  gint64 work = MW_WORK_LIMIT;

  for (int step = 1; step < length; step++) {
    MwCell cell = mw_field_cell (field, route[step]);

    if (mw_grid_get (found, cell) || mw_cell_equal (cell, level->details.start))
      continue;
    if (!mw_work_spend (&work, field->n_reached) || g_cancellable_is_cancelled (field->cancellable))
      return FALSE;
    mw_grid_set (found, cell, !can_avoid (level, search, avoided, cell));
  }
  return TRUE;
}

/* Follows one route. A cell of it is a chokepoint unless floor beside the cells before it leads to
 * the route beyond it. */
gboolean
mw_chokepoints_find (const MwLevel *level, MwField *field, const int *from_start, MwGrid *found)
{
  int end = mw_field_find_nearest (field, from_start, level->details.end);
  int length = from_start[end];
  g_autofree guint8 *marks = g_memdup2 (field->walls, field->size);
  g_autofree int *route = g_new (int, length + 1);
  /* A copy, which the compiler need not read again after each write. */
  const MwField copy = *field;
  int furthest = 0;

  route[length] = end;
  for (int step = length - 1; step >= 0; step--) {
    route[step] = mw_field_step_back (field, from_start, route[step + 1]);
    marks[route[step]] = ON_ROUTE;
  }
  /* With any keys, the end is at least as far as the route's own. */
  for (int twin = end % field->layer_size; twin < field->size; twin += field->layer_size)
    marks[twin] = ON_ROUTE;
  for (int step = 0; step < length; step++) {
    int aside = look_aside (&copy, from_start, marks, route[step]);

    if (furthest == step)
      mw_grid_set (found, mw_field_cell (field, route[step]), TRUE);
    furthest = MAX (furthest, aside);
  }
  mw_grid_set (found, level->details.start, FALSE);
  return field->size == field->layer_size || try_without_each (level, field, route, length, found);
}
