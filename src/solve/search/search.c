#include "solve/search/search.h"

#include "solve/search/graph.h"

#define FIRST_CAPACITY 256
#define VISITS_BETWEEN_CANCEL_CHECKS 16384

/* Clearing the marks of this many nodes in a row costs about as much as one visit. */
#define NODES_CLEARED_IN_A_VISIT 64

/* A wide front has each node in another cache line, so BFS asks for those this far ahead. */
#define PREFETCH_DISTANCE 24

struct MwSearch {
  MwGraph *graph;
  MwAlgorithm algorithm;
  const MwGrid *avoided;

  /* The frontier lies between `head` and `tail`, in a ring whose capacity is a power of two. */
  int *ring;
  guint capacity;
  guint head;
  guint tail;
  /* Until then the ring lists every marked node, so a short search can be cleared quickly. */
  gboolean has_overwritten;

  int visited;
  guint n_visited;
  /* Positions in the ring: of what the last visit pushed, and of the next distance. */
  guint first_pushed;
  guint next_distance;
  int distance;
};

static void
grow_ring (MwSearch *self)
{
  guint old = self->capacity;

  self->capacity *= 2;
  self->ring = g_renew (int, self->ring, self->capacity);
  for (guint i = self->head; i != self->tail; i++)
    if (i & old)
      self->ring[i & (self->capacity - 1)] = self->ring[i & (old - 1)];
}

static inline void
make_room (MwSearch *self, guint count)
{
  if (G_LIKELY (self->tail + count < self->capacity))
    return;
  while (self->tail - self->head + count >= self->capacity ||
         (self->tail + count >= self->capacity &&
          self->capacity < (guint) self->graph->size / NODES_CLEARED_IN_A_VISIT))
    grow_ring (self);
  self->has_overwritten |= self->tail + count >= self->capacity;
}

MwSearch *
mw_search_new (const MwLevel *level, MwAlgorithm algorithm, GCancellable *cancellable)
{
  MwSearch self = { mw_graph_new (level, cancellable), algorithm,
                    .ring = g_new (int, FIRST_CAPACITY), .capacity = FIRST_CAPACITY };

  return g_memdup2 (&self, sizeof self);
}

void
mw_search_free (MwSearch *self)
{
  mw_graph_free (self->graph);
  g_free (self->ring);
  g_free (self);
}

void
mw_search_begin (MwSearch *self, MwCell from)
{
  mw_search_begin_at (self, (MwPlace){ from }, NULL);
}

void
mw_search_begin_at (MwSearch *self, MwPlace from, const MwGrid *avoided)
{
  MwGraph *graph = self->graph;
  int origin =
      mw_level_contains (graph->level, from.cell) ? mw_graph_ensure_node (graph, from) : MW_BLOCKED;

  if (self->has_overwritten)
    mw_graph_clear_marks (graph);
  for (guint i = 0; !self->has_overwritten && i < self->tail; i++)
    graph->nodes[self->ring[i]] &= MW_NODE_GROUND;

  self->avoided = avoided;
  self->head = self->tail = self->next_distance = 0;
  self->has_overwritten = self->algorithm == MW_DFS;
  self->distance = -1;
  if (!mw_graph_is_wall (graph, origin)) {
    graph->nodes[origin] |= MW_NODE_MARKED | MW_NODE_ORIGIN;
    self->ring[self->tail++] = origin;
  }
}

static void
push_by_rule (MwSearch *self, int node)
{
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    int next = mw_graph_mark_step (self->graph, node, direction);

    if (next != MW_BLOCKED)
      self->ring[self->tail++ & (self->capacity - 1)] = next;
  }
}

/* Without branches on the marks, which no predictor foresees on noisy ground: each neighbour is
 * written to the ring, and the tail moves past it only if it is new. */
static inline void
push_neighbours (MwSearch *self, int node)
{
  guint8 *nodes = self->graph->nodes;
  const int stride = self->graph->stride;
  const int moves[] = { -1, 1, -stride, stride };
  const guint mask = self->capacity - 1;
  int *ring = self->ring;
  guint tail = self->tail;

#pragma GCC unroll 4
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    int next = node + moves[direction];
    guint is_new = !(nodes[next] & (MW_NODE_WALL | MW_NODE_MARKED));

    nodes[next] |= -is_new & (MW_NODE_MARKED | direction * MW_NODE_DIRECTION);
    ring[tail & mask] = next;
    tail += is_new;
  }
  self->tail = tail;
}

/* Returns how many of @most visits may follow. */
static inline guint
prepare (MwSearch *self, guint most)
{
  if (self->head == self->tail ||
      ((self->n_visited += most) % VISITS_BETWEEN_CANCEL_CHECKS < most &&
       g_cancellable_is_cancelled (self->graph->cancellable)))
    return 0;

  make_room (self, MW_N_DIRECTIONS * most);
  if (self->head == self->next_distance) {
    self->next_distance = self->tail;
    self->distance++;
  }
  return self->algorithm == MW_BFS ? MIN (most, self->next_distance - self->head) : most;
}

static inline int
pop (MwSearch *self)
{
  return self
      ->ring[(self->algorithm == MW_BFS ? self->head++ : --self->tail) & (self->capacity - 1)];
}

static gboolean
is_next_avoided (const MwSearch *self)
{
  int node = self->ring[self->head & (self->capacity - 1)];

  return self->head > 0 && mw_grid_get (self->avoided, mw_graph_get_cell (self->graph, node));
}

G_ALWAYS_INLINE static inline void
visit (MwSearch *self)
{
  int node = self->visited = pop (self);

  self->first_pushed = self->tail;
  if (mw_graph_is_special (self->graph, node))
    push_by_rule (self, node);
  else
    push_neighbours (self, node);
}

gboolean
mw_search_visit (MwSearch *self, MwPlace *visited)
{
  for (;; pop (self)) {
    if (prepare (self, 1) == 0)
      return FALSE;
    if (self->avoided == NULL || !is_next_avoided (self))
      break;
  }
  visit (self);
  *visited = mw_graph_get_place (self->graph, self->visited);
  return TRUE;
}

static inline void
prefetch (const MwSearch *self)
{
  const guint8 *node =
      self->graph->nodes + self->ring[(self->head + PREFETCH_DISTANCE) & (self->capacity - 1)];

  __builtin_prefetch (node - self->graph->stride);
  __builtin_prefetch (node + self->graph->stride);
}

int
mw_search_visit_many (MwSearch *self, MwCell goal, MwCell *visited, int most)
{
  int count = 0;

  for (most = (int) prepare (self, most); count < most && self->head != self->tail;) {
    if (self->algorithm == MW_BFS && self->tail - self->head > PREFETCH_DISTANCE)
      prefetch (self);
    visit (self);
    visited[count] = mw_graph_get_cell (self->graph, self->visited);
    if (mw_cell_equal (visited[count++], goal))
      break;
  }
  return count;
}

gboolean
mw_search_run_to (MwSearch *self, MwCell goal)
{
  MwPlace place;

  while (mw_search_visit (self, &place))
    if (mw_cell_equal (place.cell, goal))
      return TRUE;
  return FALSE;
}

MwPlace
mw_search_get_place (const MwSearch *self)
{
  return mw_graph_get_place (self->graph, self->visited);
}

int
mw_search_get_distance (const MwSearch *self)
{
  return self->distance;
}

int
mw_search_get_pushed (const MwSearch *self, MwCell cells[MW_N_DIRECTIONS])
{
  int count = 0;

  for (guint i = self->first_pushed; i != self->tail; i++)
    cells[count++] = mw_graph_get_cell (self->graph, self->ring[i & (self->capacity - 1)]);
  return count;
}

gboolean
mw_search_step_back (const MwSearch *self, MwPlace *place)
{
  return mw_graph_follow_mark (self->graph, place);
}

static guint
count_steps_back (const MwSearch *self)
{
  guint count = 0;

  for (MwPlace place = mw_search_get_place (self); mw_search_step_back (self, &place);)
    count++;
  return count;
}

void
mw_search_extend_walk (const MwSearch *self, GArray *walk)
{
  guint length = g_array_set_size (walk, MAX (walk->len, 1) + count_steps_back (self))->len;
  MwPlace place = mw_search_get_place (self);

  do
    g_array_index (walk, MwPlace, --length) = place;
  while (mw_search_step_back (self, &place));
}

GArray *
mw_search_get_route (const MwSearch *self)
{
  guint length = 1 + count_steps_back (self);
  GArray *route = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (MwCell)), length);
  MwPlace place = mw_search_get_place (self);

  do
    g_array_index (route, MwCell, --length) = place.cell;
  while (mw_search_step_back (self, &place));
  return route;
}
