#include "solve/rating/analysis.h"

#include "solve/judging/connectivity.h"
#include "solve/rating/chokepoints.h"
#include "solve/rating/shapes.h"
#include "solve/repair/repair.h"
#include "solve/search/reach.h"

static void
rate (MwAnalysis *self, MwEffort effort, const MwDistances *from_start, const guint8 *branches)
{
  const MwGraph *graph = from_start->graph;
  const MwLevel *level = graph->level;
  g_autofree guint8 *heat = g_malloc0 (graph->size);
  MwCell treat = MW_NO_CELL;

  self->tour =
      mw_grid_next (level->treats, &treat) ? mw_tour_new (level, effort, graph->cancellable) : NULL;
  self->difficulty = mw_difficulty_rate (from_start, branches, self->tour, heat);
  for (int node = graph->layer_size; node < graph->size; node++)
    heat[node % graph->layer_size] = MAX (heat[node % graph->layer_size], heat[node]);
  self->heat = g_malloc ((gsize) level->rows * level->cols);
  for (int row = 0; row < level->rows; row++)
    memcpy (self->heat + (gsize) row * level->cols,
            heat + mw_graph_get_node (graph, MW_CELL (row, 0)), level->cols);
}

static void
rate_on_flat_graph (MwAnalysis *self, const MwLevel *level, MwEffort effort, MwKeys keys,
                    GCancellable *cancellable)
{
  g_autoptr (MwGraph) graph = mw_difficulty_make_graph (level, keys, cancellable);
  g_autoptr (MwDistances) from_start = mw_distances_from (graph, level->details.start);

  rate (self, effort, from_start, NULL);
}

static void
explore (MwAnalysis *self, const MwLevel *level, MwEffort effort, MwVerdict *verdict,
         GCancellable *cancellable)
{
  g_autoptr (MwGraph) graph = mw_graph_new (level, cancellable);
  g_autoptr (MwDistances) from_start = mw_distances_from (graph, level->details.start);
  g_autofree guint8 *is_reached = mw_shapes_list_reached (from_start);
  g_autofree guint8 *is_branch = mw_shapes_list_branches (from_start);
  g_autoptr (MwGrid) reach = mw_graph_pack (graph, is_reached);
  MwShapes shapes = mw_shapes_count (graph, is_reached);

  self->marks[MW_MARK_BRANCHES] = mw_graph_pack (graph, is_branch);
  self->dead_ends = shapes.dead_ends;
  self->junctions = shapes.junctions;
  self->loops = shapes.loops;
  mw_grid_fill_mask (self->marks[MW_MARK_SEALED], reach, FALSE);
  mw_grid_fill_mask (self->marks[MW_MARK_LOST_TREATS], reach, FALSE);
  verdict->end_reachable = mw_grid_get (reach, level->details.end);
  verdict->treats_reachable = mw_grid_count_shared (reach, level->treats);
  if (g_cancellable_is_cancelled (cancellable))
    return;
  if (mw_verdict_get_status (verdict) == MW_SOLVABLE && verdict->treats > 0 &&
      graph->size > graph->layer_size)
    rate_on_flat_graph (self, level, effort, verdict->keys, cancellable);
  else if (mw_verdict_get_status (verdict) == MW_SOLVABLE)
    rate (self, effort, from_start, is_branch);
  if (verdict->end_reachable)
    self->chokepoints = mw_chokepoints_find (level, from_start, self->marks[MW_MARK_CHOKEPOINTS])
                            ? mw_grid_count (self->marks[MW_MARK_CHOKEPOINTS])
                            : -1;
}

/* Each treat can be reached, so these are the ones that a good walk has to give up. */
static void
mark_left_over_treats (MwAnalysis *self, const MwLevel *level)
{
  g_autoptr (MwStages) stages = mw_connectivity_find_stages (level);
  g_autofree guint64 *left_over = mw_stages_list_left_over (stages);
  g_autofree int *labels = mw_regions_label (stages->regions);

  for (MwCell cell = MW_NO_CELL; mw_grid_next (level->treats, &cell);)
    if (mw_stages_set_has (stages, left_over, labels[cell.row * level->cols + cell.col]))
      mw_grid_set (self->marks[MW_MARK_LOST_TREATS], cell, TRUE);
}

MwAnalysis *
mw_analysis_new (const MwLevel *level, MwEffort effort, GCancellable *cancellable)
{
  g_autoptr (MwAnalysis) self = g_new0 (MwAnalysis, 1);
  MwVerdict verdict = mw_level_is_plain (level) ? mw_verdict_begin (level)
                                                : mw_verdict_compute (level, NULL, cancellable);

  if (mw_verdict_get_status (&verdict) == MW_UNDECIDED) {
    self->status = MW_UNDECIDED;
    return g_steal_pointer (&self);
  }
  verdict.treats = mw_grid_count (level->treats);
  self->marks[MW_MARK_SEALED] = mw_grid_copy (level->walls);
  mw_grid_invert (self->marks[MW_MARK_SEALED]);
  self->marks[MW_MARK_LOST_TREATS] = verdict.has_start ? mw_grid_copy (level->treats) : NULL;
  self->marks[MW_MARK_CHOKEPOINTS] = mw_grid_new (level->rows, level->cols);
  self->marks[MW_MARK_OFFENCES] = mw_grid_new (level->rows, level->cols);
  if (mw_level_is_walkable (level, level->details.start))
    explore (self, level, effort, &verdict, cancellable);
  self->unreachable = mw_grid_count (self->marks[MW_MARK_SEALED]);
  self->status = mw_verdict_get_status (&verdict);
  if (level->details.fixtures->count > 0) {
    g_autoptr (MwGrid) pen = mw_reach_find_pen (level);

    mw_grid_fill_mask (self->marks[MW_MARK_SEALED], pen, FALSE);
  }
  if (!verdict.has_start)
    g_clear_pointer (&self->marks[MW_MARK_SEALED], mw_grid_free);
  if (verdict.cause == MW_CAUSE_NO_SINGLE_WALK)
    mark_left_over_treats (self, level);
  if (self->status == MW_UNSOLVABLE)
    self->marks[MW_MARK_REPAIR] = mw_repair_level (level, NULL, cancellable);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;
  mw_rules_check (level, self->offences, self->marks[MW_MARK_OFFENCES]);
  return g_steal_pointer (&self);
}

void
mw_analysis_free (MwAnalysis *self)
{
  for (MwMark mark = 0; mark < MW_N_MARKS; mark++)
    g_clear_pointer (&self->marks[mark], mw_grid_free);
  g_clear_pointer (&self->tour, mw_tour_free);
  g_free (self->heat);
  g_free (self);
}
