#include "solve/search.h"

/* What is known of a cell. A marked cell holds PUSHED plus the direction of the step onto it. */
enum {
  UNMARKED,
  WALL,
  ORIGIN,
  PUSHED
};

typedef struct {
  gint16 row;
  gint16 col;
} Place;

struct MwSearch {
  MwAlgorithm algorithm;
  GCancellable *cancellable;
  MwRect bounds;
  /* With a border of walls, so that no step needs a bounds check. */
  guint8 *marks;
  gssize stride;
  /* The frontier: a ring whose capacity is a power of two. */
  Place *ring;
  guint capacity;
  guint head;
  guint tail;
  guint n_visited;
  guint next_layer;
  int distance;
  MwCell lowest;
  MwCell highest;
};

static inline guint8 *
mark_of (const MwSearch *self, MwCell cell)
{
  return self->marks + (cell.row + 1) * self->stride + cell.col + 1;
}

static void
grow_ring (MwSearch *self)
{
  guint old = self->capacity;

  self->capacity *= 2;
  self->ring = g_renew (Place, self->ring, self->capacity);
  for (guint i = self->head; i != self->tail; i++)
    if (i & old)
      self->ring[i & (self->capacity - 1)] = self->ring[i & (old - 1)];
}

static void
unmark_searched_area (MwSearch *self)
{
  MwRect area = mw_rect_intersect (mw_rect_grow (mw_rect_spanning (self->lowest, self->highest), 1),
                                   self->bounds);

  for (int row = area.row; row < area.row + area.rows; row++) {
    guint8 *marks = mark_of (self, MW_CELL (row, area.col));

    for (int i = 0; i < area.cols; i++)
      marks[i] = marks[i] == WALL ? WALL : UNMARKED;
  }
}

MwSearch *
mw_search_new (const MwGrid *walls, MwAlgorithm algorithm, GCancellable *cancellable)
{
  MwSearch *self = g_new0 (MwSearch, 1);

  self->algorithm = algorithm;
  self->cancellable = cancellable;
  self->bounds = mw_grid_bounds (walls);
  self->stride = walls->cols + 2;
  self->marks = g_malloc (self->stride * (walls->rows + 2));
  memset (self->marks, WALL, self->stride * (walls->rows + 2));
  for (int row = 0; row < walls->rows && !g_cancellable_is_cancelled (cancellable); row++)
    mw_grid_unpack_row (walls, row, 0, walls->cols, mark_of (self, MW_CELL (row, 0)));
  self->capacity = 256;
  self->ring = g_new (Place, self->capacity);
  return self;
}

void
mw_search_free (MwSearch *self)
{
  g_free (self->marks);
  g_free (self->ring);
  g_free (self);
}

void
mw_search_begin (MwSearch *self, MwCell from)
{
  unmark_searched_area (self);
  self->head = self->tail = self->n_visited = self->next_layer = 0;
  self->distance = -1;
  self->lowest = self->highest = from;
  if (mw_rect_contains (self->bounds, from) && *mark_of (self, from) == UNMARKED) {
    *mark_of (self, from) = ORIGIN;
    self->ring[self->tail++] = (Place){ (gint16) from.row, (gint16) from.col };
  }
}

gboolean
mw_search_visit (MwSearch *self, MwCell *visited)
{
  Place place;
  MwCell cell;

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
  place =
      self->ring[(self->algorithm == MW_BFS ? self->head++ : --self->tail) & (self->capacity - 1)];
  cell = MW_CELL (place.row, place.col);
  self->lowest = MW_CELL (MIN (self->lowest.row, cell.row), MIN (self->lowest.col, cell.col));
  self->highest = MW_CELL (MAX (self->highest.row, cell.row), MAX (self->highest.col, cell.col));
#pragma GCC unroll 4
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    MwCell next = mw_cell_step (cell, direction);
    guint8 *mark = mark_of (self, next);

    if (*mark == UNMARKED) {
      *mark = PUSHED + direction;
      self->ring[self->tail++ & (self->capacity - 1)] =
          (Place){ (gint16) next.row, (gint16) next.col };
    }
  }
  *visited = cell;
  return TRUE;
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
  return self->distance;
}

gboolean
mw_search_step_back (const MwSearch *self, MwCell *cell)
{
  static const MwDirection opposite[] = { MW_RIGHT, MW_LEFT, MW_DOWN, MW_UP };
  guint8 mark = *mark_of (self, *cell);

  if (mark < PUSHED)
    return FALSE;
  *cell = mw_cell_step (*cell, opposite[mark - PUSHED]);
  return TRUE;
}

GArray *
mw_search_get_route (const MwSearch *self, MwCell to)
{
  GArray *route = g_array_new (FALSE, FALSE, sizeof (MwCell));
  guint length = 1;

  for (MwCell cell = to; mw_search_step_back (self, &cell);)
    length++;
  g_array_set_size (route, length);
  do
    g_array_index (route, MwCell, --length) = to;
  while (mw_search_step_back (self, &to));
  return route;
}
