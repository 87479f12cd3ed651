#include "solve/analysis.h"

#include "solve/repair.h"

static void
count_shapes (MwAnalysis *self, const MwField *field, guint8 *is_reached)
{
  gint64 ends_of_links = 0;
  int open_squares = 0;

  for (int i = 0; i < field->n_reached; i++) {
    const guint8 *at = field->walls + field->order[i];
    int n_ways = mw_field_count_ways (field, field->order[i]);

    is_reached[field->order[i]] = TRUE;
    self->dead_ends += n_ways == 1;
    self->junctions += n_ways >= 3;
    ends_of_links += n_ways;
    open_squares += !(at[1] | at[field->stride] | at[field->stride + 1]);
  }
  /* Euler's formula counts every hole; four cells of floor are not one that anybody walks round. */
  self->loops = (int) (ends_of_links / 2 - field->n_reached + 1 - open_squares);
}

/* Follows one route back from the end. A cell of it is a chokepoint unless floor beside the cells
 * before it leads to the route beyond it. */
static void
find_chokepoints (MwAnalysis *self, MwField *field, const int *from_start, int end)
{
  enum {
    ON_ROUTE = 2
  };
  g_autofree guint8 *marks = g_memdup2 (field->walls, field->size);
  g_autofree int *route = g_new (int, from_start[end] + 1);
  int nearest = from_start[end];

  for (int at = end, step = nearest; step >= 0; step--) {
    int direction = 0;

    route[step] = at;
    marks[at] = ON_ROUTE;
    while (step > 0 && from_start[at + field->moves[direction]] != step - 1)
      direction++;
    at += field->moves[direction];
  }
  for (int step = from_start[end]; step > 0; step--) {
    int length = 0;

    if (nearest == step && route[step] != end) {
      mw_grid_set (self->marks[MW_MARK_CHOKEPOINTS], mw_field_cell (field, route[step]), TRUE);
      self->chokepoints++;
    }
    for (field->order[length++] = route[step]; length > 0;) {
      int at = field->order[--length];

      for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
        int next = at + field->moves[direction];

        if (marks[next] == ON_ROUTE)
          nearest = MIN (nearest, from_start[next]);
        if (marks[next] != FALSE)
          continue;
        marks[next] = TRUE;
        field->order[length++] = next;
      }
    }
  }
}

static void
rate (MwAnalysis *self, const MwLevel *level, MwField *field, const int *from_start)
{
  g_autofree guint8 *heat = g_malloc0 (field->size);
  MwCell treat = MW_NO_CELL;

  self->tour =
      mw_grid_next (level->treats, &treat) ? mw_tour_new (level, field->cancellable) : NULL;
  self->difficulty = mw_difficulty_rate (level, field, from_start, self->tour, heat);
  self->heat = g_malloc ((gsize) level->rows * level->cols);
  for (int row = 0; row < level->rows; row++)
    memcpy (self->heat + (gsize) row * level->cols, heat + mw_field_index (field, MW_CELL (row, 0)),
            level->cols);
}

static void
explore (MwAnalysis *self, const MwLevel *level, MwVerdict *verdict, GCancellable *cancellable)
{
  g_autoptr (MwField) field = mw_field_new (level->walls, cancellable);
  g_autofree int *from_start =
      mw_field_measure (field, mw_field_index (field, level->details.start));
  g_autofree guint8 *marks = g_malloc0 (field->size);
  g_autoptr (MwGrid) reach = NULL;

  mw_difficulty_mark_branches (level, field, marks);
  self->marks[MW_MARK_BRANCHES] = mw_field_pack (field, marks, TRUE);
  count_shapes (self, field, marks);
  reach = mw_field_pack (field, marks, TRUE);
  mw_grid_fill_mask (self->marks[MW_MARK_SEALED], reach, FALSE);
  mw_grid_fill_mask (self->marks[MW_MARK_LOST_TREATS], reach, FALSE);
  verdict->end_reachable = mw_grid_get (reach, level->details.end);
  verdict->treats_reachable = mw_grid_count_shared (reach, level->treats);
  if (g_cancellable_is_cancelled (cancellable))
    return;
  if (mw_verdict_get_status (verdict) == MW_SOLVABLE)
    rate (self, level, field, from_start);
  if (verdict->end_reachable)
    find_chokepoints (self, field, from_start, mw_field_index (field, level->details.end));
}

MwAnalysis *
mw_analysis_new (const MwLevel *level, gboolean keep_style, GCancellable *cancellable)
{
  g_autoptr (MwAnalysis) self = g_new0 (MwAnalysis, 1);
  MwVerdict verdict = mw_verdict_begin (level);

  verdict.treats = mw_grid_count (level->treats);
  self->marks[MW_MARK_SEALED] = mw_grid_copy (level->walls);
  mw_grid_invert (self->marks[MW_MARK_SEALED]);
  self->marks[MW_MARK_LOST_TREATS] = verdict.has_start ? mw_grid_copy (level->treats) : NULL;
  self->marks[MW_MARK_CHOKEPOINTS] = mw_grid_new (level->rows, level->cols);
  self->marks[MW_MARK_OFFENCES] = mw_grid_new (level->rows, level->cols);
  if (mw_level_is_walkable (level, level->details.start))
    explore (self, level, &verdict, cancellable);
  self->unreachable = mw_grid_count (self->marks[MW_MARK_SEALED]);
  self->status = mw_verdict_get_status (&verdict);
  if (!verdict.has_start)
    g_clear_pointer (&self->marks[MW_MARK_SEALED], mw_grid_free);
  if (self->status == MW_UNSOLVABLE) {
    g_autoptr (MwGrid) goals = mw_repair_list_goals (level);

    self->marks[MW_MARK_REPAIR] =
        keep_style
            ? mw_repair_keeping_style (level, goals, cancellable)
            : mw_repair_connect (level->walls, level->details.start, goals, NULL, cancellable);
  }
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
