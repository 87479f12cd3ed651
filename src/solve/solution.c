#include "solve/solution.h"

#include "solve/reach.h"
#include "solve/tour.h"

/* A search over this many cells takes about two milliseconds. */
#define QUICK_CELLS 300000
#define QUICK_TREATS 400
/* An allowance for a search that asks the rule at each step. */
#define RULE_COST 4

void
mw_solution_compute (MwSolution *self, MwParts part, const MwLevel *level,
                     GCancellable *cancellable)
{
  self->parts |= part;
  if (part == MW_PART_LENGTH)
    self->length = mw_tour_measure (level, cancellable);
  if (part == MW_PART_BFS)
    self->traces[MW_BFS] = mw_trace_new (level, MW_BFS, cancellable);
  if (part == MW_PART_DFS)
    self->traces[MW_DFS] = mw_trace_new (level, MW_DFS, cancellable);
  if (part == MW_PART_REACH) {
    self->reach[0] = mw_reach_from (level, level->details.start, cancellable);
    if (mw_cell_is_set (level->details.end) && !mw_grid_get (self->reach[0], level->details.end))
      self->reach[1] = mw_reach_from (level, level->details.end, cancellable);
  }
}

gboolean
mw_solution_is_quick (MwParts part, const MwLevel *level, int n_treats)
{
  gint64 cells = mw_level_count_states (level) * (mw_level_is_plain (level) ? 1 : RULE_COST);

  if (part == MW_PART_LENGTH && n_treats > 0)
    return n_treats <= QUICK_TREATS && cells * n_treats <= (gint64) 2 * QUICK_CELLS;
  return cells <= QUICK_CELLS;
}

void
mw_solution_take (MwSolution *self, MwSolution *other)
{
  if (other->parts & MW_PART_LENGTH)
    self->length = other->length;
  if (other->parts & MW_PART_BFS)
    self->traces[MW_BFS] = other->traces[MW_BFS];
  if (other->parts & MW_PART_DFS)
    self->traces[MW_DFS] = other->traces[MW_DFS];
  if (other->parts & MW_PART_REACH)
    memcpy (self->reach, other->reach, sizeof self->reach);
  self->parts |= other->parts;
  *other = (MwSolution){ 0 };
}

void
mw_solution_clear (MwSolution *self, MwParts parts)
{
  if (parts & MW_PART_BFS)
    g_clear_pointer (&self->traces[MW_BFS], mw_trace_free);
  if (parts & MW_PART_DFS)
    g_clear_pointer (&self->traces[MW_DFS], mw_trace_free);
  for (int side = 0; parts & MW_PART_REACH && side < 2; side++)
    g_clear_pointer (&self->reach[side], mw_grid_free);
  self->parts &= ~parts;
}
