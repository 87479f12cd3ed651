#include "solve/search.h"

#include "core/memory.h"
#include "solve/rule-search.h"

#define STRIP 16
#define ROWS_MARKED_TOGETHER 64

/* What is known of a cell. A marked cell holds PUSHED plus the direction of the step onto it. */
enum {
  UNMARKED,
  WALL,
  ORIGIN,
  PUSHED
};

/* A cell as one number, so that a step is one addition. */
typedef guint32 Spot;
#define SPOT(cell) ((Spot) ((cell).row * 65536 + (cell).col))
#define CELL_AT(spot) MW_CELL ((int) ((spot) >> 16), (int) ((spot) &0xffff))

struct MwSearch {
  /* Set in place of all that follows `visited`. */
  MwRuleSearch *by_rule;
  MwPlace visited;

  MwAlgorithm algorithm;
  GCancellable *cancellable;
  MwRect bounds;
  /* With a border of walls, so that no step needs a bounds check. In strips of a few columns, one
   * after the other: row by row, each cell of a wide front would have a page of its own. */
  guint8 *marks;
  gssize strip_size;
  /* The frontier: a ring whose capacity is a power of two. */
  Spot *ring;
  guint capacity;
  guint head;
  guint tail;
  guint n_visited;
  guint next_layer;
  int distance;
  MwCell lowest;
  MwCell highest;
};

static inline gsize
locate (gsize strip_size, MwCell cell)
{
  gsize col = cell.col + STRIP;

  return col / STRIP * strip_size + (gsize) (cell.row + 1) * STRIP + col % STRIP;
}

static inline guint8 *
mark_of (const MwSearch *self, MwCell cell)
{
  return self->marks + locate (self->strip_size, cell);
}

static void
grow_ring (MwSearch *self)
{
  guint old = self->capacity;

  self->capacity *= 2;
  self->ring = g_renew (Spot, self->ring, self->capacity);
  for (guint i = self->head; i != self->tail; i++)
    if (i & old)
      self->ring[i & (self->capacity - 1)] = self->ring[i & (old - 1)];
}

static void
unmark_searched_area (MwSearch *self)
{
  MwRect area = mw_rect_intersect (mw_rect_grow (mw_rect_spanning (self->lowest, self->highest), 1),
                                   self->bounds);

  for (int col = area.col / STRIP * STRIP; col < area.col + area.cols; col += STRIP) {
    guint8 *marks = mark_of (self, MW_CELL (area.row, col));

    for (int i = 0; i < area.rows * STRIP; i++)
      marks[i] = marks[i] == WALL ? WALL : UNMARKED;
  }
}

static void
mark_walls (MwSearch *self, const MwGrid *walls, int top, int bottom)
{
  for (int col = 0; col < walls->cols; col += STRIP)
    for (int row = top; row < bottom; row++)
      mw_grid_unpack_row (walls, row, col, MIN (STRIP, walls->cols - col),
                          mark_of (self, MW_CELL (row, col)));
}

MwSearch *
mw_search_new (const MwLevel *level, MwAlgorithm algorithm, GCancellable *cancellable)
{
  MwSearch *self = g_new0 (MwSearch, 1);
  const MwGrid *walls = level->walls;

  if (!mw_level_is_plain (level)) {
    self->by_rule = mw_rule_search_new (level, algorithm, cancellable);
    return self;
  }
  self->algorithm = algorithm;
  self->cancellable = cancellable;
  self->bounds = mw_grid_bounds (walls);
  self->strip_size = (gssize) (walls->rows + 2) * STRIP;
  self->marks = mw_memory_new (self->strip_size * (walls->cols / STRIP + 2));
  memset (self->marks, WALL, self->strip_size * (walls->cols / STRIP + 2));
  for (int top = 0; top < walls->rows && !g_cancellable_is_cancelled (cancellable);
       top += ROWS_MARKED_TOGETHER)
    mark_walls (self, walls, top, MIN (top + ROWS_MARKED_TOGETHER, walls->rows));
  self->capacity = 256;
  self->ring = g_new (Spot, self->capacity);
  return self;
}

void
mw_search_free (MwSearch *self)
{
  g_clear_pointer (&self->by_rule, mw_rule_search_free);
  g_free (self->marks);
  g_free (self->ring);
  g_free (self);
}

void
mw_search_begin (MwSearch *self, MwCell from)
{
  if (self->by_rule != NULL) {
    mw_rule_search_begin (self->by_rule, (MwPlace){ from }, NULL);
    return;
  }
  unmark_searched_area (self);
  self->head = self->tail = self->n_visited = self->next_layer = 0;
  self->distance = -1;
  self->lowest = self->highest = from;
  if (mw_rect_contains (self->bounds, from) && *mark_of (self, from) == UNMARKED) {
    *mark_of (self, from) = ORIGIN;
    self->ring[self->tail++] = SPOT (from);
  }
}

gboolean
mw_search_visit (MwSearch *self, MwCell *visited)
{
  Spot spot;
  MwCell cell;

  if (self->by_rule != NULL) {
    gboolean has_visited = mw_rule_search_visit (self->by_rule, &self->visited);

    *visited = self->visited.cell;
    return has_visited;
  }
  if (self->head == self->tail)
    return FALSE;
  if (++self->n_visited % 16384 == 0 && g_cancellable_is_cancelled (self->cancellable))
    return FALSE;
  if (self->tail - self->head + MW_N_DIRECTIONS > self->capacity)
    grow_ring (self);
  if (self->head == self->next_layer) {
    self->next_layer = self->tail;
    self->distance++;
  }
  spot =
      self->ring[(self->algorithm == MW_BFS ? self->head++ : --self->tail) & (self->capacity - 1)];
  cell = CELL_AT (spot);
  self->lowest = MW_CELL (MIN (self->lowest.row, cell.row), MIN (self->lowest.col, cell.col));
  self->highest = MW_CELL (MAX (self->highest.row, cell.row), MAX (self->highest.col, cell.col));
#pragma GCC unroll 4
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    MwCell next = mw_cell_step (cell, direction);
    guint8 *mark = mark_of (self, next);

    if (*mark == UNMARKED) {
      *mark = PUSHED + direction;
      self->ring[self->tail++ & (self->capacity - 1)] = SPOT (next);
    }
  }
  *visited = self->visited.cell = cell;
  return TRUE;
}

/* Without branches on the marks, which no predictor foresees on noisy ground. */
G_ALWAYS_INLINE static inline int
visit_many (MwSearch *self, const gboolean is_bfs, MwCell goal, MwCell *visited, int most)
{
  guint8 *marks = self->marks;
  const gssize strip_size = self->strip_size;
  const guint mask = self->capacity - 1;
  Spot *ring = self->ring;
  guint head = self->head;
  guint tail = self->tail;
  int count = 0;

  while (count < most && head != tail) {
    Spot spot = ring[(is_bfs ? head++ : --tail) & mask];
    MwCell cell = visited[count++] = CELL_AT (spot);
    guint8 *own = marks + locate (strip_size, cell);

#pragma GCC unroll 4
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      MwCell step = mw_cell_step (MW_CELL (0, 0), direction);
      gboolean leaves_strip =
          step.col != 0 && (spot & (STRIP - 1)) == (step.col > 0 ? STRIP - 1 : 0);
      guint8 *mark =
          own + step.row * STRIP + step.col * (1 + (-(gssize) leaves_strip & (strip_size - STRIP)));
      guint is_new = *mark == UNMARKED;

      *mark |= -is_new & (PUSHED + direction);
      ring[tail & mask] = spot + SPOT (step);
      tail += is_new;
    }
    if (spot == SPOT (goal))
      break;
  }
  self->head = head;
  self->tail = tail;
  return count;
}

int
mw_search_visit_many (MwSearch *self, MwCell goal, MwCell *visited, int most)
{
  int count;

  if (self->by_rule != NULL)
    return mw_search_visit (self, visited);
  if (self->head == self->tail || g_cancellable_is_cancelled (self->cancellable))
    return 0;
  while (self->tail - self->head + MW_N_DIRECTIONS * most >= self->capacity)
    grow_ring (self);
  if (self->head == self->next_layer) {
    self->next_layer = self->tail;
    self->distance++;
  }
  count = self->algorithm == MW_BFS
              ? visit_many (self, TRUE, goal, visited,
                            (int) MIN ((guint) most, self->next_layer - self->head))
              : visit_many (self, FALSE, goal, visited, most);
  self->lowest = MW_CELL (0, 0);
  self->highest = MW_CELL (self->bounds.rows - 1, self->bounds.cols - 1);
  self->visited.cell = visited[count - 1];
  return count;
}

gboolean
mw_search_run_to (MwSearch *self, MwCell goal)
{
  MwCell cell;

  while (mw_search_visit (self, &cell))
    if (mw_cell_equal (cell, goal))
      return TRUE;
  return FALSE;
}

int
mw_search_get_distance (const MwSearch *self)
{
  return self->by_rule != NULL ? mw_rule_search_get_distance (self->by_rule) : self->distance;
}

int
mw_search_get_pushed (const MwSearch *self, MwCell cells[MW_N_DIRECTIONS])
{
  int count = 0;

  if (self->by_rule != NULL)
    return mw_rule_search_get_pushed (self->by_rule, cells);
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    if (*mark_of (self, mw_cell_step (self->visited.cell, direction)) == PUSHED + direction)
      cells[count++] = mw_cell_step (self->visited.cell, direction);
  return count;
}

MwPlace
mw_search_get_place (const MwSearch *self)
{
  return self->visited;
}

gboolean
mw_search_step_back (const MwSearch *self, MwPlace *place)
{
  if (self->by_rule != NULL)
    return mw_rule_search_step_back (self->by_rule, place);
  if (*mark_of (self, place->cell) < PUSHED)
    return FALSE;
  place->onwards = *mark_of (self, place->cell) - PUSHED;
  place->cell = mw_cell_step (place->cell, mw_direction_opposite (place->onwards));
  return TRUE;
}

GArray *
mw_search_get_route (const MwSearch *self)
{
  GArray *route = g_array_new (FALSE, FALSE, sizeof (MwCell));
  MwPlace place = self->visited;
  guint length = 1;

  while (mw_search_step_back (self, &place))
    length++;
  g_array_set_size (route, length);
  place = self->visited;
  do
    g_array_index (route, MwCell, --length) = place.cell;
  while (mw_search_step_back (self, &place));
  return route;
}
