#include "solve/search/search.h"

#include "solve/search/graph.h"

#define FIRST_CAPACITY 256
#define VISITS_BETWEEN_CANCEL_CHECKS 16384

/* Clearing the marks of this many nodes in a row costs about as much as one visit. */
#define NODES_CLEARED_IN_A_VISIT 64

/* A wide front has each node in another cache line, so BFS asks for those this far ahead. */
#define PREFETCH_DISTANCE 32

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
  /* A larger ring is worth its room in the cache only to a search that is begun again and again. */
  guint n_begun;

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
         (self->n_begun > 1 && self->tail + count >= self->capacity &&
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

  self->n_begun++;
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
 * written to the ring, and the tail moves past it only if it is new. Returns the tail. */
static inline guint
push_neighbours (guint8 *nodes, int stride, int node, int *ring, guint mask, guint tail)
{
  const int moves[] = { -1, 1, -stride, stride };
  const guint8 around[] = { nodes[node - 1], nodes[node + 1], nodes[node - stride],
                            nodes[node + stride] };

#pragma GCC unroll 4
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    guint is_new = !(around[direction] & (MW_NODE_WALL | MW_NODE_MARKED));

    nodes[node + moves[direction]] =
        around[direction] | (-is_new & (MW_NODE_MARKED | direction * MW_NODE_DIRECTION));
    ring[tail & mask] = node + moves[direction];
    tail += is_new;
  }
  return tail;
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

static inline void
visit (MwSearch *self)
{
  int node = self->visited = pop (self);

  self->first_pushed = self->tail;
  if (mw_graph_is_special (self->graph, node))
    push_by_rule (self, node);
  else
    self->tail = push_neighbours (self->graph->nodes, self->graph->stride, node, self->ring,
                                  self->capacity - 1, self->tail);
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

/* Visits ordinary nodes in a graph of one layer, as nearly all on a large level are. It keeps the
 * search in locals, since any write to a byte could otherwise have changed it. */
G_ALWAYS_INLINE static inline int
visit_ordinary (MwSearch *self, const gboolean is_bfs, int goal, MwCell *visited, int most)
{
  guint8 *nodes = self->graph->nodes;
  const guint stride = self->graph->stride;
  const guint mask = self->capacity - 1;
  int *ring = self->ring;
  guint head = self->head;
  guint tail = self->tail;
  int count = 0;

  for (int node = MW_BLOCKED; count < most && head != tail && (count == 0 || node != goal);) {
    if (is_bfs && tail - head > PREFETCH_DISTANCE) {
      __builtin_prefetch (nodes + ring[(head + PREFETCH_DISTANCE) & mask] - stride);
      __builtin_prefetch (nodes + ring[(head + PREFETCH_DISTANCE) & mask]);
      __builtin_prefetch (nodes + ring[(head + PREFETCH_DISTANCE) & mask] + stride);
    }
    node = ring[(is_bfs ? head : tail - 1) & mask];
    if (nodes[node] & MW_NODE_SPECIAL)
      break;
    head += is_bfs;
    tail = push_neighbours (nodes, (int) stride, node, ring, mask, tail - !is_bfs);
    visited[count++] = MW_CELL ((int) (node / stride) - 1, (int) (node % stride) - 1);
  }
  self->head = head;
  self->tail = tail;
  return count;
}

int
mw_search_visit_many (MwSearch *self, MwCell goal, MwCell *visited, int most)
{
  int goal_node = mw_graph_get_node (self->graph, goal);
  int count = 0;

  most = (int) prepare (self, most);
  if (self->graph->size == self->graph->layer_size)
    count = self->algorithm == MW_BFS ? visit_ordinary (self, TRUE, goal_node, visited, most)
                                      : visit_ordinary (self, FALSE, goal_node, visited, most);
  if (count > 0) {
    self->visited = mw_graph_get_node (self->graph, visited[count - 1]);
  } else if (most > 0) {
    visit (self);
    visited[count++] = mw_graph_get_cell (self->graph, self->visited);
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

GArray *
mw_search_extend_walk (const MwSearch *self, GArray *walk)
{
  guint length = walk != NULL ? MAX (walk->len, 1) : 1;
  MwPlace place;

  for (place = mw_search_get_place (self); mw_search_step_back (self, &place);)
    length++;
  walk = g_array_set_size (walk != NULL ? walk : g_array_new (FALSE, FALSE, sizeof place), length);
  place = mw_search_get_place (self);
  do
    g_array_index (walk, MwPlace, --length) = place;
  while (mw_search_step_back (self, &place));
  return walk;
}
