/* The changes for a level whose corridors are several cells wide. They are those of moves.c, made
 * by a square brush of that width. The brush is at the cell of its top left corner. Where it fits,
 * those cells form corridors one cell wide, which have junctions in the usual sense. */
#include "generate/alike/layout.h"

/* In steps of the brush, for each cell of its width. */
#define LONGEST_DIG 9
#define LONGEST_FILL 14
#define NEARBY 3
#define TRIES_TO_DIG 24

static int
get_step (const MwLayout *self, MwDirection direction)
{
  MwCell step = mw_cell_step (MW_CELL (0, 0), direction);

  return step.row * self->likeness->stride + step.col;
}

static gboolean
is_floor (const MwLayout *self, int cell)
{
  return cell >= 0 && cell < self->likeness->size && !mw_layout_is_solid (self, cell);
}

static gboolean
is_free (const MwLayout *self, int cell)
{
  return cell >= 0 && cell < self->likeness->size && self->likeness->sites[cell].is_free;
}

/* The cell of that @index in a square with the @corner. */
static int
get_in_square (const MwLayout *self, int corner, int side, int index)
{
  return corner + index / side * self->likeness->stride + index % side;
}

gboolean
mw_layout_has_square (const MwLayout *self, int corner, int side)
{
  for (int i = 0; i < side * side; i++)
    if (!is_floor (self, get_in_square (self, corner, side, i)))
      return FALSE;
  return TRUE;
}

gboolean
mw_layout_is_in_square (const MwLayout *self, int cell, int side)
{
  for (int i = 0; i < side * side; i++)
    if (mw_layout_has_square (self, cell - get_in_square (self, 0, side, i), side))
      return TRUE;
  return FALSE;
}

static gboolean
fits (const MwLayout *self, int brush)
{
  return mw_layout_has_square (self, brush, self->likeness->corridor_width);
}

static gboolean
can_set (const MwLayout *self, int n_cells)
{
  return self->n_changed + n_cells * MW_MAX_IMAGES <= MW_LARGEST_CHANGE;
}

/* Lists the cells that the brush newly covers in one step, and returns how many of them are floor.
 * -1 if they would be dug, and are not free or have floor at their side. */
static int
look_ahead (const MwLayout *self, int brush, MwDirection direction, int *cells)
{
  int width = self->likeness->corridor_width;
  int step = get_step (self, direction);
  int across = direction < MW_UP ? self->likeness->stride : 1;
  int first = brush + (step > 0 ? width * step : step);
  gboolean may_dig = !is_floor (self, first - across) && !is_floor (self, first + width * across);
  int n_floor = 0;

  for (int i = 0; i < width; i++) {
    cells[i] = first + i * across;
    n_floor += is_floor (self, cells[i]);
    may_dig &= is_free (self, cells[i]);
  }
  return n_floor > 0 || may_dig ? n_floor : -1;
}

/* From a corridor, straight on or round one corner, to the next. */
static gboolean
dig (MwLayout *self, int brush, MwRandom *random)
{
  int width = self->likeness->corridor_width;
  int path[(LONGEST_DIG * MW_WIDEST_CORRIDOR + 1) * MW_WIDEST_CORRIDOR];
  MwDirection direction = mw_random_below (random, MW_N_DIRECTIONS);
  int turn = mw_random_below (random, 3) == 0 ? width + 1 + mw_random_below (random, 4 * width) : 0;
  int n_cells = 0;
  int n_floor;

  if (!fits (self, brush))
    return FALSE;
  while ((n_floor = look_ahead (self, brush, direction, &path[n_cells])) == 0 &&
         n_cells < LONGEST_DIG * width * width) {
    brush += get_step (self, direction);
    n_cells += width;
    if (n_cells == turn * width)
      direction = (direction ^ MW_UP) ^ mw_random_below (random, 2);
  }
  if (n_floor != width || n_cells == 0 || !can_set (self, n_cells))
    return FALSE;
  for (int i = 0; i < n_cells; i++)
    mw_layout_set (self, path[i], FALSE);
  return TRUE;
}

static int
count_ways (const MwLayout *self, int brush)
{
  int n_ways = 0;

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    n_ways += fits (self, brush + get_step (self, direction));
  return n_ways;
}

static gboolean
is_corridor (const MwLayout *self, int brush)
{
  return fits (self, brush) && count_ways (self, brush) <= 2;
}

static gboolean
is_dead_end (const MwLayout *self, int brush)
{
  return fits (self, brush) && count_ways (self, brush) < 2;
}

/* Whether the brush covers the cell from a place that the last flood has not visited. */
static gboolean
is_needed (const MwLayout *self, int cell)
{
  int width = self->likeness->corridor_width;

  for (int i = 0; i < width * width; i++) {
    int brush = cell - get_in_square (self, 0, width, i);

    if (fits (self, brush) && self->visits[brush] != self->visit)
      return TRUE;
  }
  return FALSE;
}

/* All of it, or with @is_cut only enough for a wall across it. */
static gboolean
fill_corridor (MwLayout *self, int brush, gboolean is_cut)
{
  int width = self->likeness->corridor_width;
  int length = mw_layout_list (self, brush, is_corridor, is_cut ? width : LONGEST_FILL * width);

  if (length > LONGEST_FILL * width)
    return FALSE;
  for (int i = 0; i < length * width * width; i++) {
    int cell = get_in_square (self, self->queue[i / (width * width)], width, i % (width * width));

    if (!is_floor (self, cell) || is_needed (self, cell))
      continue;
    if (!is_free (self, cell) || !can_set (self, 1))
      return FALSE;
    mw_layout_set (self, cell, TRUE);
  }
  return self->n_changed > 0;
}

static gboolean
dig_nearby (MwLayout *self, int n_filled, MwRandom *random)
{
  for (int i = 0; i < TRIES_TO_DIG; i++)
    if (dig (self,
             mw_layout_pick_near (self, n_filled, NEARBY * self->likeness->corridor_width, random),
             random))
      return TRUE;
  return FALSE;
}

/* A corridor can meet its own image, or lose to it the floor that its turn needs. */
static gboolean
keeps_width (const MwLayout *self)
{
  int width = self->likeness->corridor_width;

  for (int i = 0; i < self->n_changed; i++) {
    if (is_floor (self, self->changed[i]) &&
        mw_layout_is_in_square (self, self->changed[i], width + 1))
      return FALSE;
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int next = self->changed[i] + get_step (self, direction);

      if (is_floor (self, next) && !mw_layout_is_in_square (self, next, width))
        return FALSE;
    }
  }
  return TRUE;
}

/* Filling a corridor and its image may leave the one between them blind. */
static gboolean
leaves_dead_end (const MwLayout *self, int n_filled)
{
  int width = self->likeness->corridor_width;

  for (int i = 0; i < n_filled * (width + 2) * (width + 2); i++) {
    int brush = self->changed[i % n_filled] + get_in_square (self, 0, width + 2, i / n_filled) -
                width * (self->likeness->stride + 1);

    if (is_dead_end (self, brush))
      return TRUE;
  }
  return FALSE;
}

gboolean
mw_layout_has_wide_dead_ends (const MwLayout *self)
{
  const GArray *cells = self->likeness->free_cells;

  for (guint i = 0; i < cells->len; i++)
    if (is_dead_end (self, g_array_index (cells, int, i)))
      return TRUE;
  return FALSE;
}

gboolean
mw_layout_change_wide (MwLayout *self, int cell, MwRandom *random)
{
  int width = self->likeness->corridor_width;
  int brush = cell - get_in_square (self, 0, width, mw_random_below (random, width * width));
  gboolean has_dead_ends = self->likeness->has_wide_dead_ends;
  int n_filled;

  if (mw_random_below (random, 2))
    return dig (self, brush, random) && keeps_width (self);
  if (!fits (self, brush) ||
      !fill_corridor (self, brush, has_dead_ends && mw_random_below (random, 2)))
    return FALSE;
  n_filled = self->n_changed;
  for (int n_digs = mw_random_below (random, 3); n_digs > 0 && dig_nearby (self, n_filled, random);)
    n_digs--;
  return keeps_width (self) && (has_dead_ends || !leaves_dead_end (self, n_filled));
}
