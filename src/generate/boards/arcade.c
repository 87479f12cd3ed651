/* A Pac-Man board. It begins as a full grid of streets with two-cell blocks between them. Closing a
 * street and its mirror image merges blocks into bars, Ls, Ts and crosses. Only a street between
 * two different blocks is closed, and never one of a crossing's last two, so the board stays
 * connected and has no dead ends. */
#include "core/disjoint-sets.h"
#include "core/symmetry.h"
#include "generate/generator.h"

#define PITCH 3

typedef struct {
  /* The rows and columns that streets run along. */
  int n_rows;
  int n_cols;
  int *rows;
  int *cols;
  /* The crossings at the corners of the ring round the pen. */
  MwRect ring;
  /* Twice the crossing, plus one for the street below it instead of the one on its right. */
  guint8 *is_closed;
  /* Sets of blocks, by the crossing at their top left, with their sizes. The last is the outside.
   */
  int *blocks;
  int *sizes;
} Plan;

/* Spreads streets evenly, the same from either end. */
static int *
space_streets (int side, int count)
{
  int *lines = g_new0 (int, count);

  for (int i = 0; 2 * i < count; i++) {
    lines[i] = 1 + i * (side - 3) / (count - 1);
    lines[count - 1 - i] = side - 1 - lines[i];
  }
  return lines;
}

static int
block_at (const Plan *self, int row, int col)
{
  gboolean is_inside = row >= 0 && col >= 0 && row < self->n_rows - 1 && col < self->n_cols - 1;

  return is_inside ? row * self->n_cols + col : self->n_rows * self->n_cols;
}

static int
count_open (const Plan *self, int crossing)
{
  int row = crossing / self->n_cols;
  int col = crossing % self->n_cols;

  return (col + 1 < self->n_cols && !self->is_closed[2 * crossing]) +
         (row + 1 < self->n_rows && !self->is_closed[2 * crossing + 1]) +
         (col > 0 && !self->is_closed[2 * crossing - 2]) +
         (row > 0 && !self->is_closed[2 * (crossing - self->n_cols) + 1]);
}

static int
mirror_of (const Plan *self, int street)
{
  int col = street / 2 % self->n_cols;

  return street + 2 * (self->n_cols - 2 + street % 2 - 2 * col);
}

static int
far_end_of (const Plan *self, int street)
{
  return street / 2 + (street % 2 ? self->n_cols : 1);
}

static gboolean
is_within (const Plan *self, int crossing, MwRect area)
{
  return mw_rect_contains (area, MW_CELL (crossing / self->n_cols, crossing % self->n_cols));
}

static gboolean
exists (const Plan *self, int street)
{
  return street % 2 ? street / 2 / self->n_cols + 1 < self->n_rows
                    : street / 2 % self->n_cols + 1 < self->n_cols;
}

static void
find_sides (const Plan *self, int street, int *sides)
{
  int row = street / 2 / self->n_cols;
  int col = street / 2 % self->n_cols;

  sides[0] = mw_sets_find (self->blocks, block_at (self, row, col));
  sides[1] = mw_sets_find (self->blocks, block_at (self, row - !(street % 2), col - street % 2));
}

static void
close_street (Plan *self, int street)
{
  int sides[2];

  find_sides (self, street, sides);
  self->is_closed[street] = TRUE;
  if (mw_sets_join (self->blocks, sides[0], sides[1]))
    self->sizes[MIN (sides[0], sides[1])] = self->sizes[sides[0]] + self->sizes[sides[1]];
}

static void
try_closing (Plan *self, int street, int largest)
{
  int mirror = mirror_of (self, street);
  int outside = mw_sets_find (self->blocks, block_at (self, -1, -1));
  gboolean is_fine = TRUE;
  int ours[2];
  int theirs[2];

  if (self->is_closed[street] || (is_within (self, street / 2, self->ring) &&
                                  is_within (self, far_end_of (self, street), self->ring)))
    return;
  find_sides (self, street, ours);
  find_sides (self, mirror, theirs);
  /* Joining the same two blocks on both sides would wall in what lies between. */
  if (ours[0] == ours[1] ||
      (mirror != street && MIN (ours[0], ours[1]) == MIN (theirs[0], theirs[1]) &&
       MAX (ours[0], ours[1]) == MAX (theirs[0], theirs[1])))
    return;
  if (ours[0] == outside || ours[1] == outside
          ? self->sizes[ours[ours[0] == outside]] > (largest + 1) / 3
          : self->sizes[ours[0]] + self->sizes[ours[1]] > largest)
    return;
  self->is_closed[street] = self->is_closed[mirror] = TRUE;
  is_fine = count_open (self, street / 2) >= 2 && count_open (self, far_end_of (self, street)) >= 2;
  self->is_closed[street] = self->is_closed[mirror] = FALSE;
  if (!is_fine)
    return;
  close_street (self, street);
  close_street (self, mirror);
}

static void
close_streets (Plan *self, MwRandom *random)
{
  int n_streets = 2 * self->n_rows * self->n_cols;
  g_autofree int *order = mw_sets_new (n_streets);
  MwRect pen = mw_rect_grow (self->ring, -1);
  int largest = 2 + mw_random_below (random, 4);

  for (int street = 0; street < n_streets; street++)
    if (exists (self, street) &&
        (is_within (self, street / 2, pen) || is_within (self, far_end_of (self, street), pen)))
      close_street (self, street);
  mw_shuffle (order, n_streets, random);
  /* Inner streets go first, so that most of the outer ring survives. */
  for (int pass = 0; pass < 3; pass++) {
    for (int i = 0; i < n_streets; i++) {
      int outside = mw_sets_find (self->blocks, block_at (self, -1, -1));
      int sides[2];

      if (!exists (self, order[i]))
        continue;
      find_sides (self, order[i], sides);
      if (pass == 1 || (sides[0] != outside && sides[1] != outside))
        try_closing (self, order[i], pass == 2 && largest > 2 ? largest + 1 : largest);
    }
  }
}

static void
furnish (const Plan *self, MwLevel *level)
{
  MwRect ring = mw_rect_spanning (
      MW_CELL (self->rows[self->ring.row], self->cols[self->ring.col]),
      MW_CELL (self->rows[self->ring.row + 2], self->cols[self->ring.col + self->ring.cols - 1]));
  int width = MIN (ring.cols - 4, 6 - level->cols % 2);
  int n_ghosts = 4 - level->cols % 2;

  mw_level_sprinkle (level, mw_level_bounds (level));
  mw_grid_fill (level->treats, ring, FALSE);
  mw_level_paint (level, (MwRect){ ring.row + 2, (level->cols - width) / 2, 3, width }, MW_FLOOR);
  mw_level_paint (level, (MwRect){ ring.row + 1, (level->cols - 1) / 2, 1, 2 - level->cols % 2 },
                  MW_FLOOR);
  for (int i = 0; i < n_ghosts; i++)
    mw_level_add_pin (level, MW_CELL (ring.row + 2, (level->cols - n_ghosts) / 2 + i), "ghost");
  for (int corner = 0; corner < 4; corner++) {
    MwCell cell = MW_CELL (corner / 2 ? level->rows - 3 : 2, corner % 2 ? level->cols - 2 : 1);

    mw_level_set (level, cell, MW_FLOOR);
    mw_level_add_pin (level, cell, "capsule");
  }
  mw_level_set (level, MW_CELL (ring.row + ring.rows - 1, (level->cols - 1) / 2), MW_START);
}

MwLevel *
mw_generate_arcade (int rows, int cols, guint64 seed)
{
  int n_rows = (rows - 3) / PITCH + 1;
  /* A street down the middle needs a middle column. */
  int n_cols = ((cols - 3) / PITCH + 1) & (cols % 2 ? ~0 : ~1);
  int ring_cols = n_cols % 2 ? 3 : n_cols > 4 ? 4 : 2;
  g_autofree int *row_lines = space_streets (rows, n_rows);
  g_autofree int *col_lines = space_streets (cols, n_cols);
  g_autofree guint8 *is_closed = g_malloc0 (2 * n_rows * n_cols);
  g_autofree int *blocks = mw_sets_new (n_rows * n_cols + 1);
  g_autofree int *sizes = g_new (int, n_rows *n_cols + 1);
  Plan plan = { n_rows,
                n_cols,
                row_lines,
                col_lines,
                { (n_rows - 3) / 2, (n_cols - ring_cols) / 2, 3, ring_cols },
                is_closed,
                blocks,
                sizes };
  MwLevel *level = mw_level_new (rows, cols);

  /* The narrowest even boards have just four streets, and need their middle two further apart. */
  if (ring_cols == 2) {
    col_lines[1] = 1 + PITCH;
    col_lines[2] = cols - 2 - PITCH;
    is_closed[2 * ((plan.ring.row + 1) * n_cols + 1)] = TRUE;
    mw_sets_join (blocks, block_at (&plan, plan.ring.row, 1),
                  block_at (&plan, plan.ring.row + 1, 1));
  }
  for (int i = 0; i <= n_rows * n_cols; i++)
    sizes[i] = 1;
  close_streets (&plan, &(MwRandom){ seed });
  mw_level_paint (level, mw_level_bounds (level), MW_WALL);
  for (int street = 0; street < 2 * n_rows * n_cols; street++) {
    int end = far_end_of (&plan, street);

    if (exists (&plan, street) && !is_closed[street])
      mw_level_paint (level,
                      mw_rect_spanning (
                          MW_CELL (row_lines[street / 2 / n_cols], col_lines[street / 2 % n_cols]),
                          MW_CELL (row_lines[end / n_cols], col_lines[end % n_cols])),
                      MW_FLOOR);
  }
  furnish (&plan, level);
  mw_symmetry_assign (level, MW_LEFT_RIGHT);
  return level;
}
