#include "generate/framing.h"

#include "core/areas.h"
#include "core/disjoint-sets.h"
#include "core/movement.h"
#include "core/symmetry.h"
#include "generate/reshaping.h"

static MwCell
follow_far_edges (MwCell cell, MwRect first, int rows, int cols)
{
  return MW_CELL (cell.row + (cell.row >= first.rows - 2) * (rows - first.rows),
                  cell.col + (cell.col >= first.cols - 2) * (cols - first.cols));
}

static MwCell
scale (MwCell cell, const MwGrid *from, const MwGrid *to)
{
  return MW_CELL ((2 * cell.row + 1) * to->rows / (2 * from->rows),
                  (2 * cell.col + 1) * to->cols / (2 * from->cols));
}

/* The first and last floor of the mask's largest part. */
static void
place_markers_inside (MwLevel *level)
{
  g_autoptr (MwGrid) inside = mw_grid_copy (level->locks);
  MwCell ends[2] = { MW_NO_CELL, MW_NO_CELL };
  guint largest = 0;

  mw_grid_invert (inside);
  for (g_auto (MwAreaIter) area = mw_area_iter_new (inside); mw_area_iter_next (&area);) {
    if (area.cells->len <= largest)
      continue;
    largest = area.cells->len;
    ends[0] = ends[1] = MW_NO_CELL;
    for (guint i = 0; i < largest; i++)
      if (mw_level_is_walkable (level, mw_area_iter_get (&area, i)))
        ends[mw_cell_is_set (ends[0])] = mw_area_iter_get (&area, i);
  }
  level->details.start = ends[0];
  level->details.end = ends[1];
}

static void
apply_mask (const MwFraming *self, MwLevel *level)
{
  const MwDetails *own = &self->mask->details;
  g_autoptr (MwGrid) masked = mw_framing_list_masked (self, level->rows, level->cols);

  mw_grid_fill_mask (level->locks, masked, TRUE);
  mw_grid_fill_mask (level->walls, masked, TRUE);
  place_markers_inside (level);
  if (mw_cell_is_set (own->start))
    mw_level_set (level, scale (own->start, self->mask->walls, masked), MW_START);
  if (mw_cell_is_set (own->end))
    mw_level_set (level, scale (own->end, self->mask->walls, masked), MW_END);
  mw_level_tidy (level);
}

/* The walls on a straight line from a cell of the edge to the first floor; -1 if one is locked. */
static int
measure_way_in (const MwLevel *level, MwCell cell, MwDirection inwards)
{
  int length = 0;

  for (; !mw_level_is_walkable (level, cell); cell = mw_cell_step (cell, inwards), length++)
    if (!mw_level_contains (level, cell) || mw_grid_get (level->locks, cell))
      return -1;
  return length;
}

static MwCell
get_mouth (const MwLevel *level, MwDirection side, int line)
{
  return mw_rect_get_cell (mw_rect_get_edge (mw_level_bounds (level), side), line);
}

static int
measure_tunnel (const MwLevel *level, MwDirection side, int line)
{
  int near = measure_way_in (level, get_mouth (level, side, line), side ^ 1);
  int far = measure_way_in (level, get_mouth (level, side ^ 1, line), side);

  return near < 0 || far < 0 ? G_MAXINT : near + far;
}

static void
dig_tunnel (MwLevel *level, MwDirection side, int line)
{
  for (int end = 0; end < 2; end++, side ^= 1) {
    MwCell mouth = get_mouth (level, side, line);

    mw_reshape_dig (level, mw_cell_step (mouth, side), side ^ 1,
                    measure_way_in (level, mouth, side ^ 1), MW_FLOOR);
  }
}

/* A maze gets one on about every other line of rooms, as it has doors. Any other level gets one,
 * where that takes the least digging. */
static void
dig_tunnels (MwLevel *level, const MwGrid *doors, MwDirection side, MwRandom *random)
{
  int n_lines = side == MW_LEFT ? level->rows : level->cols;
  int offset = mw_random_below (random, n_lines);
  int shortest = G_MAXINT;
  int best = -1;

  for (int i = 0; i < n_lines; i++) {
    int line = (i + offset) % n_lines;
    int length = line > 0 && line < n_lines - 1 ? measure_tunnel (level, side, line) : G_MAXINT;

    /* Tunnels between all four corners would make a loop that has no door to close. */
    if (doors != NULL &&
        (mw_grid_get (doors, mw_cell_step (get_mouth (level, side, line), side ^ 1)) ||
         (side == MW_UP && line == 1 && n_lines > 3)))
      continue;
    if (doors != NULL && length == 2 && mw_random_below (random, 2)) {
      dig_tunnel (level, side, line);
      length = 0;
    }
    best = length < shortest ? line : best;
    shortest = MIN (shortest, length);
  }
  if (best >= 0)
    dig_tunnel (level, side, best);
}

/* Joins a cell to the floor around it that is @settled. With @unless_looped, it does not if that
 * would close a loop. */
static gboolean
join (const MwLevel *level, const MwGrid *settled, int *sets, MwCell cell, gboolean unless_looped)
{
  int others[MW_N_DIRECTIONS];
  int count = 0;

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    MwCell other = mw_level_get_neighbour (level, cell, direction);

    if (mw_grid_get (settled, other))
      others[count++] = mw_sets_find (sets, other.row * level->cols + other.col);
  }
  if (unless_looped && count == 2 && others[0] == others[1])
    return FALSE;
  for (int i = 0; i < count; i++)
    mw_sets_join (sets, cell.row * level->cols + cell.col, others[i]);
  return TRUE;
}

/* Each tunnel has made a loop. Kruskal's way closes one door on each. */
static void
close_loops (MwLevel *level, const MwGrid *doors, MwRandom *random)
{
  g_autofree int *sets = mw_sets_new (level->rows * level->cols);
  g_autoptr (MwGrid) floor = mw_grid_copy (level->walls);
  g_autoptr (MwGrid) settled = mw_grid_new (level->rows, level->cols);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (int));

  mw_grid_invert (floor);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (floor, &cell);) {
    if (mw_grid_get (doors, cell) && mw_reshape_is_free (level, cell))
      g_array_append_vals (open, &(int){ cell.row * level->cols + cell.col }, 1);
    else
      mw_grid_set (settled, cell, join (level, settled, sets, cell, FALSE));
  }
  mw_shuffle ((int *) (void *) open->data, (int) open->len, random);
  for (guint i = 0; i < open->len; i++) {
    MwCell cell = mw_rect_get_cell (mw_level_bounds (level), g_array_index (open, int, i));

    if (join (level, settled, sets, cell, TRUE))
      mw_grid_set (settled, cell, TRUE);
    else
      mw_level_set (level, cell, MW_WALL);
  }
}

/* It stops at the last wall, so within a mask it lies on the outline. */
static void
move_outwards (MwLevel *level, MwKind kind, MwDirection direction)
{
  MwCell cell = kind == MW_START ? level->details.start : level->details.end;

  while (mw_level_contains (level, cell) &&
         mw_level_contains (level, mw_cell_step (cell, direction)) &&
         !mw_grid_get (level->locks, cell))
    mw_level_set (level, cell = mw_cell_step (cell, direction), kind);
}

MwFraming
mw_framing_grow (const MwFraming *self, MwRect first, int rows, int cols)
{
  MwFraming grown = *self;

  grown.start = follow_far_edges (self->start, first, rows, cols);
  grown.end = follow_far_edges (self->end, first, rows, cols);
  return grown;
}

MwGrid *
mw_framing_list_masked (const MwFraming *self, int rows, int cols)
{
  MwGrid *masked = self->mask != NULL ? mw_grid_new (rows, cols) : NULL;

  for (int i = 0; masked != NULL && i < rows * cols; i++) {
    MwCell cell = mw_rect_get_cell (mw_grid_bounds (masked), i);

    mw_grid_set (masked, cell,
                 mw_grid_get (self->mask->walls, scale (cell, masked, self->mask->walls)));
  }
  return masked;
}

void
mw_framing_apply (const MwFraming *self, MwLevel *level, const MwGrid *doors, MwRandom *random)
{
  if (self->mask != NULL)
    apply_mask (self, level);
  if (self->has_start)
    mw_level_set (level, self->start, MW_START);
  if (self->has_end)
    mw_level_set (level, self->end, MW_END);
  if (self->has_gaps) {
    move_outwards (level, MW_START, MW_UP);
    move_outwards (level, MW_END, MW_DOWN);
  }
  /* The generator's own start was where the end is wanted, or the other way round. */
  if (!mw_cell_is_set (level->details.start) && self->has_end)
    mw_level_set (level, MW_CELL (level->rows - 2, level->cols - 2), MW_START);
  if (!mw_cell_is_set (level->details.end) && self->has_start &&
      mw_cell_equal (self->start, MW_CELL (level->rows - 2, level->cols - 2)))
    mw_level_set (level, MW_CELL (1, 1), MW_END);
  if ((self->mask != NULL || self->has_start || self->has_end) &&
      mw_cell_is_set (level->details.start))
    mw_reshape_connect (level, doors, random);
  level->details.wrap |= self->wrap;
  for (MwDirection side = MW_LEFT; side <= MW_UP; side += MW_UP - MW_LEFT)
    if (self->wrap & mw_wrap_for (side))
      dig_tunnels (level, doors, side, random);
  if (self->wrap != MW_WRAP_NONE && doors != NULL && mw_symmetry_of (level) == MW_ASYMMETRIC)
    close_loops (level, doors, random);
}
