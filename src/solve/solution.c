#include "solve/solution.h"

#include "core/flood.h"
#include "solve/search/reach.h"
#include "solve/tours/tour.h"

/* A search over this many cells takes about two milliseconds. */
#define QUICK_CELLS 300000
#define QUICK_TREATS 400
/* An allowance for a search that asks the rule at each step. */
#define RULE_COST 4

/* Up to the door or arrow at which the start's own reach ends. */
static MwGrid *
flood_from_end (const MwLevel *level, const MwGrid *from_start, GCancellable *cancellable)
{
  g_autoptr (MwGrid) barriers = mw_grid_copy (level->walls);

  if (!mw_level_is_plain (level))
    mw_grid_fill_mask (barriers, from_start, TRUE);
  return mw_flood (barriers, level->details.end, cancellable);
}

void
mw_solution_compute (MwSolution *self, MwParts part, const MwLevel *level, MwProgress *progress)
{
  GCancellable *cancellable = progress->cancellable;

  self->parts |= part;
  if (part == MW_PART_LENGTH || part == MW_PART_PROOF)
    self->length =
        mw_tour_measure (level, part == MW_PART_PROOF ? MW_PROOF : MW_ESTIMATE, cancellable);
  if (part == MW_PART_BFS)
    self->traces[MW_BFS] = mw_trace_new (level, MW_BFS, progress);
  if (part == MW_PART_DFS)
    self->traces[MW_DFS] = mw_trace_new (level, MW_DFS, progress);
  if (part == MW_PART_REACH) {
    self->reach[0] = mw_reach_from (level, level->details.start, cancellable);
    if (mw_cell_is_set (level->details.end) && !mw_grid_get (self->reach[0], level->details.end))
      self->reach[1] = flood_from_end (level, self->reach[0], cancellable);
  }
  if (part == MW_PART_WARNINGS) {
    g_autoptr (MwCheck) check =
        mw_level_check (level, NULL, MW_DIAGNOSTICS_OF_PLAY, MW_WORK_LIMIT, cancellable);

    self->warnings = g_ptr_array_ref (check->diagnostics);
    self->softlock = g_steal_pointer (&check->softlock);
  }
}

gboolean
mw_solution_is_quick (MwParts part, const MwLevel *level, int n_treats)
{
  gint64 cells = mw_level_count_states (level) * (mw_level_is_plain (level) ? 1 : RULE_COST);

  if (part == MW_PART_WARNINGS)
    return !mw_level_can_trap (level) &&
           (level->details.pins->len == 0 || cells * RULE_COST <= QUICK_CELLS);
  if (part == MW_PART_LENGTH && n_treats > 0 && !mw_level_has_floor_fixtures (level))
    cells = mw_level_count_states (level);
  if (part == MW_PART_LENGTH && n_treats > 0)
    return n_treats <= QUICK_TREATS && cells * n_treats <= (gint64) 2 * QUICK_CELLS;
  return part != MW_PART_PROOF && cells <= QUICK_CELLS;
}

void
mw_solution_take (MwSolution *self, MwSolution *other, MwParts parts)
{
  parts &= other->parts;
  if (parts & (MW_PART_LENGTH | MW_PART_PROOF))
    self->length = other->length;
  if (parts & MW_PART_BFS)
    self->traces[MW_BFS] = g_steal_pointer (&other->traces[MW_BFS]);
  if (parts & MW_PART_DFS)
    self->traces[MW_DFS] = g_steal_pointer (&other->traces[MW_DFS]);
  for (int side = 0; parts & MW_PART_REACH && side < 2; side++)
    self->reach[side] = g_steal_pointer (&other->reach[side]);
  if (parts & MW_PART_WARNINGS) {
    self->warnings = g_steal_pointer (&other->warnings);
    self->softlock = g_steal_pointer (&other->softlock);
  }
  self->parts |= parts;
  other->parts &= ~parts;
}

void
mw_solution_clear (MwSolution *self)
{
  for (MwAlgorithm algorithm = 0; algorithm < MW_N_ALGORITHMS; algorithm++)
    g_clear_pointer (&self->traces[algorithm], mw_trace_free);
  for (int side = 0; side < 2; side++)
    g_clear_pointer (&self->reach[side], mw_grid_free);
  g_clear_pointer (&self->warnings, g_ptr_array_unref);
  g_clear_pointer (&self->softlock, mw_softlock_free);
  self->parts = 0;
}
