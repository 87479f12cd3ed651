#include "solve/rating/board-score.h"

#include <math.h>

#include "solve/rating/shapes.h"

/* In cells. A longer corridor is no worse: a ghost cannot be seen at its far end anyway. */
#define LONGEST_CORRIDOR 40
/* In tenths of a cell. A shorter corridor is left before a ghost can close it. */
#define SAFE_CORRIDOR 25
/* So many cells of dead ends count even without treats: a fleeing player runs into them. */
#define BARE_DEAD_ENDS 10
#define HEAT_PER_CELL 5
#define DEAD_END_HEAT 230

typedef enum {
  ON_A_LOOP,
  IN_A_BRANCH,
  IN_A_NEEDED_BRANCH,
  IN_A_CORRIDOR
} Ground;

/* Marks the branch cells that lead to a treat. Returns about how many steps it takes to get
 * everywhere: those cells twice, and for n stops among A cells of loops, the root of n A. */
static int
measure_ground (const MwDistances *from_start, guint8 *grounds, MwDifficulty *result,
                gint64 *dead_end_tenths)
{
  const MwGraph *graph = from_start->graph;
  const MwLevel *level = graph->level;
  g_autofree guint8 *is_needed = g_malloc0 (graph->size);
  gint64 n_stops = 0;
  int n_looped = 0;
  int n_needed = 0;
  gint64 n_branched;
  int furthest = 0;

  for (int i = from_start->n_reached - 1; i > 0; i--) {
    int node = from_start->order[i];
    MwCell cell = mw_graph_get_cell (graph, node);

    is_needed[node] |=
        mw_grid_get (level->treats, cell) || mw_cell_equal (cell, level->details.end);
    n_looped += grounds[node] == ON_A_LOOP;
    if (!is_needed[node])
      continue;
    furthest = MAX (furthest, from_start->steps[node]);
    n_stops += grounds[node] == ON_A_LOOP;
    if (grounds[node] == ON_A_LOOP)
      continue;
    grounds[node] = IN_A_NEEDED_BRANCH;
    is_needed[mw_distances_step_back (from_start, node)] = TRUE;
    n_needed++;
  }
  n_branched = from_start->n_reached - 1 - n_looped;
  result->dead_end_cells = (int) n_branched;
  *dead_end_tenths = 10 * n_branched * (n_needed + BARE_DEAD_ENDS) / (n_branched + BARE_DEAD_ENDS);
  /* The root of a whole number is rounded alike on every machine. */
  return MAX (furthest, 2 * n_needed + (int) sqrt ((double) (n_stops * n_looped)));
}

/* A dead end is no way out. */
static gboolean
is_corridor (const MwGraph *graph, const guint8 *grounds, int node)
{
  int n_ways;

  if (mw_graph_is_wall (graph, node) || grounds[node] != ON_A_LOOP ||
      mw_graph_is_open (graph, node))
    return FALSE;
  n_ways = mw_graph_count_ways (graph, node);
  for (MwDirection direction = 0; n_ways > 2 && direction < MW_N_DIRECTIONS; direction++) {
    guint8 beyond = grounds[mw_graph_step (graph, node, direction)];

    n_ways -= beyond == IN_A_BRANCH || beyond == IN_A_NEEDED_BRANCH;
  }
  return n_ways <= 2;
}

static void
list_corridor (const MwGraph *graph, int first, guint8 *grounds, GArray *cells)
{
  g_array_append_val (g_array_set_size (cells, 0), first);
  grounds[first] = IN_A_CORRIDOR;
  for (guint i = 0; i < cells->len; i++) {
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int next = mw_graph_step (graph, g_array_index (cells, int, i), direction);

      if (!is_corridor (graph, grounds, next))
        continue;
      grounds[next] = IN_A_CORRIDOR;
      g_array_append_val (cells, next);
    }
  }
}

/* The length of the corridor that a cell of the loops lies in, on average and in tenths. */
static int
measure_corridors (const MwDistances *from_start, guint8 *grounds, guint8 *heat)
{
  const MwGraph *graph = from_start->graph;
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  gint64 sum = 0;
  int n_looped = 0;

  for (int i = 0; i < from_start->n_reached; i++) {
    int node = from_start->order[i];

    n_looped += grounds[node] == ON_A_LOOP || grounds[node] == IN_A_CORRIDOR;
    if (heat != NULL && grounds[node] == IN_A_NEEDED_BRANCH)
      heat[node] = DEAD_END_HEAT;
    if (!is_corridor (graph, grounds, node))
      continue;
    list_corridor (graph, node, grounds, cells);
    sum += (gint64) cells->len * MIN (cells->len, LONGEST_CORRIDOR);
    for (guint j = 0; heat != NULL && j < cells->len; j++)
      heat[g_array_index (cells, int, j)] = MIN (cells->len, LONGEST_CORRIDOR) * HEAT_PER_CELL;
  }
  return (int) (10 * sum / MAX (n_looped, 1));
}

/* Whether it is the top left of a narrow loop around a single wall. A ghost, which may not turn
 * back, can turn round there. */
static gboolean
is_tight_loop (const MwGraph *graph, int node)
{
  int centre = node + graph->stride + 1;

  if (!mw_graph_is_wall (graph, centre) || mw_graph_is_wall (graph, node + 1) ||
      mw_graph_is_wall (graph, centre - 1))
    return FALSE;
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    int side = centre + graph->moves[direction];
    int along = direction < MW_UP ? graph->stride : 1;

    if (mw_graph_is_wall (graph, side) || mw_graph_is_wall (graph, side - along) ||
        mw_graph_is_wall (graph, side + along) || mw_graph_is_open (graph, side))
      return FALSE;
  }
  return TRUE;
}

void
mw_board_score_rate (const MwDistances *from_start, MwDifficulty *result, guint8 *heat)
{
  const MwGraph *graph = from_start->graph;
  g_autofree guint8 *grounds = mw_shapes_list_branches (from_start);
  gint64 dead_end_tenths;
  /* In ten thousandths. */
  gint64 shares[MW_N_SCORE_PARTS];
  gint64 left = 1000000;

  for (int i = 0; i < from_start->n_reached; i++) {
    result->decisions += mw_graph_count_ways (graph, from_start->order[i]) > 2;
    result->tight_loops += is_tight_loop (graph, from_start->order[i]);
  }
  result->ground = measure_ground (from_start, grounds, result, &dead_end_tenths);
  result->corridor_tenths = measure_corridors (from_start, grounds, heat);
  shares[0] = mw_saturate (result->ground, 170, 3600);
  /* Without forks there is nothing to get wrong, however long the way. */
  shares[1] = mw_saturate (result->decisions, 2, mw_saturate (result->tight_loops, 4, 6500));
  shares[2] = mw_saturate (result->decisions, 2, mw_saturate (dead_end_tenths, 100, 4800));
  shares[3] =
      mw_saturate (result->decisions, 8,
                   mw_saturate (MAX (result->corridor_tenths - SAFE_CORRIDOR, 0), 130, 10000));
  /* Each part takes its share of the points that those before it have left. */
  for (int i = 0; i < MW_N_SCORE_PARTS; i++) {
    gint64 before = left;

    left -= left * shares[i] / 10000;
    result->parts[i] = (int) (before / 1000 - left / 1000);
  }
}
