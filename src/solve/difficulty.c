#include "solve/difficulty.h"

#include <glib/gi18n.h>

#include "solve/board-score.h"
#include "solve/shapes.h"

/* Chances, in 256ths, that a player takes a way: off the route, and onwards from a fork off it. */
#define ENTER_TOWARDS 150
#define ENTER_AWAY 70
#define ENTER_IN_PLAIN_SIGHT 8
#define FORK_TOWARDS 225
#define FORK_AWAY 150
#define ACROSS_OPEN_FLOOR 236

#define CERTAIN 65535

typedef struct {
  /* A copy, which the compiler need not read again after each write. */
  MwField field;
  const int *from_start;
  const int *to_end;
  int length;
  MwCell end;
  /* After how many rows and columns the level comes round again; G_MAXINT if it never does. */
  MwCell period;
} Routes;

static inline gboolean
is_on_route (const Routes *self, int index)
{
  return self->from_start[index] + self->to_end[index] == self->length &&
         self->to_end[index] != MW_UNREACHED;
}

static inline int
as_the_crow_walks (const Routes *self, MwCell cell)
{
  int down = ABS (cell.row - self->end.row);
  int across = ABS (cell.col - self->end.col);

  return MIN (down, self->period.row - down) + MIN (across, self->period.col - across);
}

static inline int
chance_of_step (const Routes *self, int index, MwDirection direction, gboolean *is_luring)
{
  const MwField *field = &self->field;
  MwCell cell = mw_field_cell (field, index);
  int next = mw_field_step (field, index, direction);
  MwCell beyond = mw_field_get_links (field, index) != NULL ? mw_field_cell (field, next)
                                                            : mw_cell_step (cell, direction);
  gboolean is_open = mw_field_is_open (field, index) && mw_field_is_open (field, next);

  *is_luring = as_the_crow_walks (self, beyond) < as_the_crow_walks (self, cell);
  if (!is_on_route (self, index))
    return is_open ? ACROSS_OPEN_FLOOR : *is_luring ? FORK_TOWARDS : FORK_AWAY;
  if (is_open || (!*is_luring && self->to_end[index] == as_the_crow_walks (self, cell)))
    return ENTER_IN_PLAIN_SIGHT;
  return *is_luring ? ENTER_TOWARDS : ENTER_AWAY;
}

/* Passes the chance of being on a cell to its neighbours that lie further from the start. */
static void
pass_on (const Routes *self, int index, guint16 *chances, MwDifficulty *result, int *n_turns)
{
  const MwField *field = &self->field;
  gboolean on_route = is_on_route (self, index);
  gboolean is_fork = on_route || mw_field_count_ways (field, index) > 2;
  gboolean is_decision = FALSE;

#pragma GCC unroll 4
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    int next = mw_field_step (field, index, direction);
    gboolean is_luring = FALSE;
    int factor;

    if (self->from_start[next] <= self->from_start[index] || is_on_route (self, next))
      continue;
    factor = is_fork ? chance_of_step (self, index, direction, &is_luring) : 256;
    chances[next] = MAX (chances[next], (on_route ? CERTAIN : chances[index]) * factor / 256);
    if (on_route && factor != ENTER_IN_PLAIN_SIGHT) {
      is_decision = TRUE;
      n_turns[is_luring]++;
    }
  }
  result->decisions += is_decision;
}

static gint64
follow_wrong_turns (const Routes *self, const guint8 *is_branch, MwDifficulty *restrict result,
                    guint8 *restrict heat)
{
  const MwField *field = &self->field;
  g_autofree guint16 *chances = g_new0 (guint16, field->size);
  int n_turns[2] = { 0 };
  gint64 lost = 0;

  for (int i = 0; i < field->n_reached; i++) {
    int index = field->order[i];
    int cost = chances[index];

    if (self->to_end[index] == 0 || (cost == 0 && !is_on_route (self, index)))
      continue;
    pass_on (self, index, chances, result, n_turns);
    if (cost == 0)
      continue;
    /* A dead end is walked in and out again; a loop leads on; open floor can be seen across. */
    if (!is_branch[index])
      cost = !mw_field_is_open (field, index) ? cost / 2
             : self->to_end[index] > as_the_crow_walks (self, mw_field_cell (field, index))
                 ? cost / 8
                 : 0;
    lost += 2 * cost;
    if (cost > CERTAIN / 50 && self->to_end[index] != MW_UNREACHED)
      result->deepest_wrong_turn =
          MAX (result->deepest_wrong_turn,
               (self->from_start[index] + self->to_end[index] - self->length) / 2);
    if (heat != NULL)
      heat[index] = MIN (cost / ENTER_TOWARDS, 255);
  }
  result->luring_percent = 100 * n_turns[TRUE] / MAX (n_turns[TRUE] + n_turns[FALSE], 1);
  return lost;
}

/* Each cell of a shortest route gets the fewest turns on the way to it, above a bit for each
 * direction in which it can be entered with so few. */
static int
count_turns (const Routes *self)
{
  const MwField *field = &self->field;
  g_autofree guint *arrivals = g_new0 (guint, field->size);
  guint fewest = G_MAXINT;

  arrivals[field->order[0]] = 0xf;
  for (int i = 0; i < field->n_reached && self->from_start[field->order[i]] <= self->length; i++) {
    int index = field->order[i];

    if (!is_on_route (self, index))
      continue;
    if (self->to_end[index] == 0)
      fewest = MIN (fewest, arrivals[index] >> 4);
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int next = mw_field_step (field, index, direction);
      guint turns = (arrivals[index] >> 4) + !(arrivals[index] & 1 << direction);

      if (self->from_start[next] != self->from_start[index] + 1 || !is_on_route (self, next))
        continue;
      if (arrivals[next] == 0 || turns < arrivals[next] >> 4)
        arrivals[next] = turns << 4;
      arrivals[next] |= (turns == arrivals[next] >> 4) << direction;
    }
  }
  return (int) fewest;
}

static void
rate_route (const MwLevel *level, MwField *field, const int *from_start, MwDifficulty *result,
            guint8 *heat)
{
  MwField backwards = *field;
  g_autofree int *order = backwards.order = g_new (int, field->size);
  g_autofree int *to_end = mw_field_measure_to (&backwards, level->details.end);
  g_autofree guint8 *is_branch = g_malloc0 (field->size);
  Routes routes = { *field,
                    from_start,
                    to_end,
                    to_end[mw_field_index (field, level->details.start)],
                    level->details.end,
                    MW_CELL (level->details.wrap & MW_WRAP_TOP_BOTTOM ? level->rows : G_MAXINT,
                             level->details.wrap & MW_WRAP_LEFT_RIGHT ? level->cols : G_MAXINT) };
  gint64 lost_tenths;

  mw_shapes_mark_branches (level, field, is_branch);
  lost_tenths = MIN (follow_wrong_turns (&routes, is_branch, result, heat) * 10 / CERTAIN,
                     (gint64) 60 * routes.length);
  result->length = (MwLength){ routes.length, TRUE };
  result->turns = count_turns (&routes);
  result->lost_steps = (int) MIN (lost_tenths / 10, G_MAXINT);
  /* With the one turn that it takes, the largest empty room stays trivial. */
  result->parts[0] = MIN (mw_saturate (routes.length, 22, 195), 190);
  result->parts[1] = mw_saturate (result->turns, 20, 195);
  /* On a short route, its length says more about a player's time than its wrong turns do. */
  result->parts[2] =
      mw_saturate (lost_tenths * mw_saturate (routes.length, 45, 1000) / 1000, 2000, 610);
}

const char *
mw_difficulty_get_band (int tenths)
{
  static const char *const bands[] = { N_ ("trivial"), N_ ("easy"), N_ ("medium"), N_ ("hard"),
                                       N_ ("expert") };

  return bands[CLAMP (tenths / 200, 0, 4)];
}

MwDifficulty
mw_difficulty_rate (const MwLevel *level, MwField *field, const int *from_start, const MwTour *tour,
                    guint8 *heat)
{
  MwDifficulty result = { 0 };

  if (g_cancellable_is_cancelled (field->cancellable))
    return result;
  if (tour != NULL)
    result.length = tour->length;
  if (mw_grid_next (level->treats, &MW_NO_CELL))
    mw_board_score_rate (level, field, from_start, &result, heat);
  else
    rate_route (level, field, from_start, &result, heat);
  result.tenths = result.parts[0] + result.parts[1] + result.parts[2] + result.parts[3];
  return result;
}

static gboolean
rate_with_rules (const MwLevel *level, MwEffort effort, MwDifficulty *difficulty)
{
  MwVerdict verdict = mw_verdict_compute (level, NULL);
  g_autoptr (MwField) field = NULL;
  g_autoptr (MwTour) tour = NULL;
  g_autofree int *from_start = NULL;

  if (mw_verdict_get_status (&verdict) != MW_SOLVABLE)
    return FALSE;
  field = mw_field_new_for_level (level, &verdict, verdict.treats == 0, NULL);
  from_start = mw_field_measure (field, mw_field_index (field, level->details.start));
  tour = verdict.treats > 0 && effort != MW_NO_TOUR ? mw_tour_new (level, effort, NULL) : NULL;
  *difficulty = mw_difficulty_rate (level, field, from_start, tour, NULL);
  return TRUE;
}

/* The one search that rates a plain level also tells whether it is solvable. */
static gboolean
rate_plain (const MwLevel *level, MwEffort effort, MwDifficulty *difficulty)
{
  g_autoptr (MwField) field = mw_field_new (level->walls, NULL);
  g_autofree int *from_start =
      mw_level_is_walkable (level, level->details.start)
          ? mw_field_measure (field, mw_field_index (field, level->details.start))
          : NULL;
  g_autoptr (MwTour) tour = NULL;
  MwCell end = level->details.end;
  gboolean has_treats = FALSE;

  if (from_start == NULL ||
      (mw_cell_is_set (end) && from_start[mw_field_index (field, end)] == MW_UNREACHED))
    return FALSE;
  for (MwCell cell = MW_NO_CELL; mw_grid_next (level->treats, &cell); has_treats = TRUE)
    if (from_start[mw_field_index (field, cell)] == MW_UNREACHED)
      return FALSE;
  if (!has_treats && !mw_cell_is_set (end))
    return FALSE;
  tour = has_treats && effort != MW_NO_TOUR ? mw_tour_new (level, effort, NULL) : NULL;
  *difficulty = mw_difficulty_rate (level, field, from_start, tour, NULL);
  return TRUE;
}

gboolean
mw_difficulty_of (const MwLevel *level, MwEffort effort, MwDifficulty *difficulty)
{
  return mw_level_is_plain (level) ? rate_plain (level, effort, difficulty)
                                   : rate_with_rules (level, effort, difficulty);
}
