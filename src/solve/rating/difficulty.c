#include "solve/rating/difficulty.h"

#include <glib/gi18n.h>

#include "solve/rating/board-score.h"
#include "solve/rating/shapes.h"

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
  MwGraph graph;
  const int *from_start;
  const int *order;
  int n_reached;
  const int *to_end;
  int length;
  MwCell end;
  /* After how many rows and columns the level comes round again; G_MAXINT if it never does. */
  MwCell period;
} Routes;

static inline gboolean
is_on_route (const Routes *self, int node)
{
  return self->from_start[node] + self->to_end[node] == self->length &&
         self->to_end[node] != MW_UNREACHED;
}

static inline int
as_the_crow_walks (const Routes *self, MwCell cell)
{
  int down = ABS (cell.row - self->end.row);
  int across = ABS (cell.col - self->end.col);

  return MIN (down, self->period.row - down) + MIN (across, self->period.col - across);
}

static inline int
chance_of_step (const Routes *self, int node, MwDirection direction, gboolean *is_luring)
{
  const MwGraph *graph = &self->graph;
  MwCell cell = mw_graph_get_cell (graph, node);
  int next = mw_graph_step (graph, node, direction);
  MwCell beyond = mw_graph_is_special (graph, node) ? mw_graph_get_cell (graph, next)
                                                    : mw_cell_step (cell, direction);
  gboolean is_open = mw_graph_is_open (graph, node) && mw_graph_is_open (graph, next);

  *is_luring = as_the_crow_walks (self, beyond) < as_the_crow_walks (self, cell);
  if (!is_on_route (self, node))
    return is_open ? ACROSS_OPEN_FLOOR : *is_luring ? FORK_TOWARDS : FORK_AWAY;
  if (is_open || (!*is_luring && self->to_end[node] == as_the_crow_walks (self, cell)))
    return ENTER_IN_PLAIN_SIGHT;
  return *is_luring ? ENTER_TOWARDS : ENTER_AWAY;
}

/* Passes the chance of being on a cell to its neighbours that lie further from the start. */
static void
pass_on (const Routes *self, int node, guint16 *chances, MwDifficulty *result, int *n_turns)
{
  const MwGraph *graph = &self->graph;
  gboolean on_route = is_on_route (self, node);
  gboolean is_fork = on_route || mw_graph_count_ways (graph, node) > 2;
  gboolean is_decision = FALSE;

#pragma GCC unroll 4
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    int next = mw_graph_step (graph, node, direction);
    gboolean is_luring = FALSE;
    int factor;

    if (self->from_start[next] <= self->from_start[node] || is_on_route (self, next))
      continue;
    factor = is_fork ? chance_of_step (self, node, direction, &is_luring) : 256;
    chances[next] = MAX (chances[next], (on_route ? CERTAIN : chances[node]) * factor / 256);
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
  const MwGraph *graph = &self->graph;
  g_autofree guint16 *chances = g_new0 (guint16, graph->size);
  int n_turns[2] = { 0 };
  gint64 lost = 0;

  for (int i = 0; i < self->n_reached; i++) {
    int node = self->order[i];
    int cost = chances[node];

    if (self->to_end[node] == 0 || (cost == 0 && !is_on_route (self, node)))
      continue;
    pass_on (self, node, chances, result, n_turns);
    if (cost == 0)
      continue;
    /* A dead end is walked in and out again; a loop leads on; open floor can be seen across. */
    if (!is_branch[node])
      cost = !mw_graph_is_open (graph, node) ? cost / 2
             : self->to_end[node] > as_the_crow_walks (self, mw_graph_get_cell (graph, node))
                 ? cost / 8
                 : 0;
    lost += 2 * cost;
    if (cost > CERTAIN / 50 && self->to_end[node] != MW_UNREACHED)
      result->deepest_wrong_turn =
          MAX (result->deepest_wrong_turn,
               (self->from_start[node] + self->to_end[node] - self->length) / 2);
    if (heat != NULL)
      heat[node] = MIN (cost / ENTER_TOWARDS, 255);
  }
  result->luring_percent = 100 * n_turns[TRUE] / MAX (n_turns[TRUE] + n_turns[FALSE], 1);
  return lost;
}

/* Each cell of a shortest route gets the fewest turns on the way to it, above a bit for each
 * direction in which it can be entered with so few. */
static int
count_turns (const Routes *self)
{
  const MwGraph *graph = &self->graph;
  g_autofree guint *arrivals = g_new0 (guint, graph->size);
  guint fewest = G_MAXINT;

  arrivals[self->order[0]] = 0xf;
  for (int i = 0; i < self->n_reached && self->from_start[self->order[i]] <= self->length; i++) {
    int node = self->order[i];

    if (!is_on_route (self, node))
      continue;
    if (self->to_end[node] == 0)
      fewest = MIN (fewest, arrivals[node] >> 4);
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int next = mw_graph_step (graph, node, direction);
      guint turns = (arrivals[node] >> 4) + !(arrivals[node] & 1 << direction);

      if (self->from_start[next] != self->from_start[node] + 1 || !is_on_route (self, next))
        continue;
      if (arrivals[next] == 0 || turns < arrivals[next] >> 4)
        arrivals[next] = turns << 4;
      arrivals[next] |= (turns == arrivals[next] >> 4) << direction;
    }
  }
  return (int) fewest;
}

static void
rate_route (const MwDistances *from_start, const guint8 *branches, MwDifficulty *result,
            guint8 *heat)
{
  const MwLevel *level = from_start->graph->level;
  g_autoptr (MwGrid) end = mw_level_list_goals (level);
  g_autoptr (MwDistances) to_end = mw_distances_to (from_start->graph, end);
  g_autofree guint8 *own = branches == NULL ? mw_shapes_list_branches (from_start) : NULL;
  const guint8 *is_branch = branches != NULL ? branches : own;
  Routes routes = { *from_start->graph,
                    from_start->steps,
                    from_start->order,
                    from_start->n_reached,
                    to_end->steps,
                    mw_distances_get (to_end, level->details.start),
                    level->details.end,
                    MW_CELL (level->details.wrap & MW_WRAP_TOP_BOTTOM ? level->rows : G_MAXINT,
                             level->details.wrap & MW_WRAP_LEFT_RIGHT ? level->cols : G_MAXINT) };
  gint64 lost_tenths;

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
mw_difficulty_rate (const MwDistances *from_start, const guint8 *branches, const MwTour *tour,
                    guint8 *heat)
{
  const MwGraph *graph = from_start->graph;
  MwDifficulty result = { 0 };

  if (g_cancellable_is_cancelled (graph->cancellable))
    return result;
  if (tour != NULL)
    result.length = tour->length;
  if (mw_grid_next (graph->level->treats, &MW_NO_CELL))
    mw_board_score_rate (from_start, &result, heat);
  else
    rate_route (from_start, branches, &result, heat);
  result.tenths = result.parts[0] + result.parts[1] + result.parts[2] + result.parts[3];
  return result;
}

MwGraph *
mw_difficulty_make_graph (const MwLevel *level, MwKeys keys, GCancellable *cancellable)
{
  return mw_grid_next (level->treats, &MW_NO_CELL)
             ? mw_graph_new_flat (level, MW_PLAYER, keys, cancellable)
             : mw_graph_new (level, cancellable);
}

static gboolean
reaches_every_goal (const MwDistances *from_start)
{
  g_autoptr (MwGrid) goals = mw_level_list_goals (from_start->graph->level);
  MwCell goal = MW_NO_CELL;
  int count = 0;

  for (; mw_grid_next (goals, &goal); count++)
    if (mw_distances_find_nearest (from_start, goal) == MW_BLOCKED)
      return FALSE;
  return count > 0;
}

gboolean
mw_difficulty_of (const MwLevel *level, MwEffort effort, MwDifficulty *difficulty,
                  GCancellable *cancellable)
{
  MwVerdict verdict = { 0 };
  g_autoptr (MwGraph) graph = NULL;
  g_autoptr (MwDistances) from_start = NULL;
  g_autoptr (MwTour) tour = NULL;

  /* Without fixtures, the search that rates a level also tells whether it is solvable. */
  if (mw_level_has_floor_fixtures (level)) {
    verdict = mw_verdict_compute (level, NULL, cancellable);
    if (mw_verdict_get_status (&verdict) != MW_SOLVABLE)
      return FALSE;
  }
  graph = mw_difficulty_make_graph (level, verdict.keys, cancellable);
  from_start = mw_distances_from (graph, level->details.start);
  if (!reaches_every_goal (from_start))
    return FALSE;

  if (effort != MW_NO_TOUR && mw_grid_next (level->treats, &MW_NO_CELL))
    tour = mw_tour_new (level, effort, cancellable);
  *difficulty = mw_difficulty_rate (from_start, NULL, tour, NULL);
  return !g_cancellable_is_cancelled (cancellable);
}
