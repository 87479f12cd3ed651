/* The search walks through walls, and pays for each. It spreads over all the floor that it can
 * reach before it breaks the next wall, so it comes to every cell through the fewest. */

#include "solve/repair/repair.h"

#include "core/symmetry.h"
#include "solve/repair/sieve.h"
#include "solve/search/graph.h"

/* Connecting the nearest goal and starting again finds shortcuts between goals, but costs a search
 * each time. After this much work the rest are connected in one go, which keeps the time linear. */
#define CAREFUL_VISITS 8000000
#define CAREFUL_SEARCHES 3

/* A wall that the search has come to, and how many of those broken on the way lie on the border. */
typedef struct {
  int node;
  int n_border_walls;
} Breach;

typedef struct {
  /* Of the level with every wall removed that may be. */
  MwGraph *graph;
  MwRect inner;
  /* For each node of the first layer: the walls that still stand, and the goals still sought. */
  guint8 *walls;
  guint8 *goals;
  GArray *queue;
  MwGrid *removed;
} Repair;

static int
compare_breaches (gconstpointer a, gconstpointer b)
{
  return ((const Breach *) a)->n_border_walls - ((const Breach *) b)->n_border_walls;
}

/* Walks all floor from a breach, and lists the walls around it as the next ones. */
static void
spread (Repair *self, Breach from, GArray *next_breaches, GArray *found)
{
  MwGraph *graph = self->graph;
  int length = 1;

  g_array_index (self->queue, int, 0) = from.node;
  for (int i = 0; i < length; i++) {
    int node = g_array_index (self->queue, int, i);
    guint8 *is_goal = &self->goals[mw_graph_drop_keys (graph, node)];

    if (*is_goal)
      g_array_append_val (found, node);
    *is_goal = FALSE;
    if (self->queue->len < (guint) length + MW_N_DIRECTIONS)
      g_array_set_size (self->queue, 2 * self->queue->len);

    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int next = mw_graph_mark_step (graph, node, direction);

      if (self->walls[mw_graph_drop_keys (graph, next)]) {
        Breach breach = { next,
                          from.n_border_walls +
                              !mw_rect_contains (self->inner, mw_graph_get_cell (graph, next)) };

        g_array_append_val (next_breaches, breach);
      } else if (next != MW_BLOCKED) {
        g_array_index (self->queue, int, length++) = next;
      }
    }
  }
}

/* Removes the walls on the way back. The way's nodes become origins, so that the next way ends
 * where it joins this one. */
static void
open_way (Repair *self, int goal)
{
  MwGraph *graph = self->graph;
  MwPlace place = mw_graph_get_place (graph, goal);

  for (gboolean goes_on = TRUE; goes_on;) {
    int node = mw_graph_ensure_node (graph, place);
    guint8 *is_wall = &self->walls[mw_graph_drop_keys (graph, node)];

    if (*is_wall)
      mw_grid_set (self->removed, place.cell, TRUE);
    *is_wall = FALSE;
    goes_on = mw_graph_follow_mark (graph, &place);
    graph->nodes[node] |= MW_NODE_ORIGIN;
  }
}

/* One search, in rounds of one more wall each. Returns how many goals it connected. */
static int
connect_some (Repair *self, int start, int n_goals, gboolean only_nearest)
{
  g_autoptr (GArray) breaches =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (Breach)), &(Breach){ start, 0 }, 1);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (int));
  gboolean is_done = FALSE;

  mw_graph_clear_marks (self->graph);
  self->graph->nodes[start] |= MW_NODE_MARKED | MW_NODE_ORIGIN;
  for (int round = 0;
       breaches->len > 0 && !is_done && !g_cancellable_is_cancelled (self->graph->cancellable);
       round++) {
    g_autoptr (GArray) current = breaches;

    breaches = g_array_new (FALSE, FALSE, sizeof (Breach));
    g_array_sort (current, compare_breaches);
    for (guint i = 0; i < current->len && !is_done; i++) {
      guint before = found->len;

      spread (self, g_array_index (current, Breach, i), breaches, found);
      is_done = (int) found->len == n_goals || (only_nearest && round > 0 && found->len > before);
    }
  }
  for (guint i = 0; i < found->len; i++)
    open_way (self, g_array_index (found, int, i));
  return (int) found->len;
}

/* The fewest walls for one goal and few for several, inner ones before the border's, so that some
 * walk reaches each. NULL if that cannot be done, or when cancelled. */
static MwGrid *
connect_goals (const MwLevel *level, const MwLevel *opened, const MwGrid *goals,
               GCancellable *cancellable)
{
  g_autoptr (MwGraph) graph = mw_graph_new (opened, cancellable);
  g_autoptr (MwGrid) removed = mw_grid_new (level->rows, level->cols);
  g_autofree guint8 *is_wall = mw_graph_unpack (graph, level->walls);
  g_autofree guint8 *is_goal = mw_graph_unpack (graph, goals);
  g_autoptr (GArray) queue = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (int)), 64);
  Repair self = { graph,  mw_rect_grow (mw_level_bounds (level), -1), is_wall, is_goal, queue,
                  removed };
  int start = mw_graph_get_node (graph, level->details.start);

  for (int n_goals = mw_grid_count (goals), n_searches = 0, n_connected; n_goals > 0;
       n_goals -= n_connected, n_searches++) {
    int n_cells = (level->rows + 2) * (level->cols + 2) * (graph->size / graph->layer_size);

    n_connected = connect_some (&self, start, n_goals,
                                n_searches < MAX (CAREFUL_VISITS / n_cells, CAREFUL_SEARCHES));
    if (n_connected == 0)
      return NULL;
  }
  return g_steal_pointer (&removed);
}

/* Leaves only the walls that must stay: gates, locked ones and the images of both. */
static MwLevel *
open_all (const MwLevel *level, const MwGrid *floor)
{
  MwLevel *opened = mw_level_copy (level);

  mw_grid_paste (opened->walls, level->locks, MW_CELL (0, 0));
  mw_level_mark_fixtures (level, opened->walls, TRUE);
  mw_grid_fill_mask (opened->walls, floor, FALSE);
  mw_symmetry_spread (mw_symmetry_of (level), opened->walls);
  mw_grid_fill_mask (opened->walls, floor, FALSE);
  return opened;
}

MwGrid *
mw_repair_level (const MwLevel *level, const MwGrid *goals, GCancellable *cancellable)
{
  g_autoptr (MwGrid) floor = mw_grid_copy (level->walls);
  g_autoptr (MwGrid) own_goals = goals == NULL ? mw_level_list_goals (level) : NULL;
  g_autoptr (MwLevel) opened = NULL;
  g_autoptr (MwGrid) removed = NULL;

  if (!mw_cell_is_set (level->details.start))
    return NULL;

  mw_grid_invert (floor);
  opened = open_all (level, floor);
  removed = connect_goals (level, opened, goals != NULL ? goals : own_goals, cancellable);
  if (removed == NULL || (goals == NULL && !mw_level_is_plain (level) &&
                          !mw_sieve_walls (level, opened->walls, removed, cancellable)))
    return NULL;

  mw_symmetry_spread (mw_symmetry_of (level), removed);
  mw_grid_fill_mask (removed, floor, FALSE);
  return g_steal_pointer (&removed);
}
