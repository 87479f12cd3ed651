#include "solve/layout/profile.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/movement.h"
#include "core/transform.h"
#include "solve/layout/margin.h"
#include "solve/search/reach.h"

#define LARGEST_SIDE 129
#define THICKEST 3
/* Of the cells. Boards that are not symmetric still agree with their images in about 80%. */
#define SYMMETRIC_PERCENT 96
#define THICKNESS_DISTANCE 10
/* Fewer may leave a kind of cell out by chance. */
#define FEWEST_SPACED_DOTS 20

/* If the start is missing or walled in, all floor says more about the level than its reach does. */
static MwGrid *
find_floor (const MwLevel *level)
{
  g_autoptr (MwGrid) reach = mw_reach_from (level, level->details.start, NULL);
  g_autoptr (MwGrid) goals = mw_level_list_goals (level);
  g_autoptr (MwGrid) idle = mw_reach_list_idle_treats (level);
  MwGrid *all;

  mw_grid_fill_mask (goals, idle, FALSE);
  mw_grid_fill_mask (goals, reach, TRUE);
  mw_symmetry_spread (mw_symmetry_of (level), goals);
  mw_grid_fill_mask (goals, level->walls, FALSE);
  if (mw_grid_next (reach, &MW_NO_CELL) &&
      mw_grid_count_shared (goals, reach) == mw_grid_count (goals))
    return g_steal_pointer (&reach);
  all = mw_grid_copy (level->walls);
  mw_grid_invert (all);
  return all;
}

static int
count_breaches (const MwProfile *self, const MwGrid *floor)
{
  MwCell images[MW_MAX_IMAGES];
  int count = 0;

  for (MwCell cell = MW_NO_CELL; mw_grid_next (floor, &cell);) {
    int i = mw_profile_reflect (self, cell, images) - 1;

    while (i > 0 && mw_grid_get (floor, images[i]))
      i--;
    count += 2 * (i > 0);
  }
  return count;
}

static void
find_symmetry (MwProfile *self, const MwLevel *level, const MwGrid *floor)
{
  static const MwSymmetry order[] = { MW_BOTH_WAYS, MW_LEFT_RIGHT, MW_TOP_BOTTOM, MW_HALF_TURN };
  int allowed = self->box.rows * self->box.cols * (100 - SYMMETRIC_PERCENT) / 100;

  self->symmetry = mw_symmetry_of (level);
  if (self->symmetry != MW_ASYMMETRIC) {
    MwRect images[MW_MAX_IMAGES];

    for (int i =
             mw_symmetry_reflect (self->symmetry, mw_level_bounds (level), self->box, images) - 1;
         i > 0; i--)
      self->box = mw_rect_union (self->box, images[i]);
    self->is_exactly_symmetric = count_breaches (self, floor) == 0;
    return;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (order) && !mw_profile_is_tiny (self); i++) {
    int n_breaches;

    self->symmetry = order[i];
    n_breaches = count_breaches (self, floor);
    self->is_exactly_symmetric = n_breaches == 0;
    if (n_breaches <= allowed)
      return;
  }
  self->symmetry = MW_ASYMMETRIC;
}

static int
measure_run (const MwGrid *floor, MwCell cell, MwDirection direction)
{
  int length = 1;

  for (int side = 0; side < 2; side++, direction = mw_direction_opposite (direction))
    for (MwCell at = mw_cell_step (cell, direction); length < THICKEST && !mw_grid_get (floor, at);
         at = mw_cell_step (at, direction))
      length++;
  return length;
}

/* The commonest among the walls that face a corridor, unless that is a crossing of thin walls. */
static int
measure_thickness (const MwGrid *floor, MwRect box)
{
  int counts[THICKEST + 1] = { 0 };

  for (int i = 0; i < box.rows * box.cols; i++) {
    MwCell cell = mw_rect_get_cell (box, i);

    if (!mw_grid_get (floor, cell) && mw_grid_count_in (floor, mw_rect_around (cell, 1)) > 0) {
      int across = measure_run (floor, cell, MW_RIGHT);
      int down = measure_run (floor, cell, MW_DOWN);

      counts[MIN (across, down)]++;
    }
  }
  if (counts[1] + counts[2] + counts[3] == 0)
    return 0;
  return 2 * counts[1] > counts[2] + counts[3] ? 1 : 2 * counts[2] > counts[3] ? 2 : 3;
}

/* Euler's formula: links less cells, plus one. Two by two cells of floor enclose no wall. */
static void
count_floor (MwProfile *self, const MwLevel *level, const MwGrid *floor)
{
  self->n_loops = 1;
  for (MwCell cell = MW_NO_CELL; mw_grid_next (floor, &cell);) {
    gboolean is_on_edge = !mw_rect_contains (mw_rect_grow (mw_level_bounds (level), -1), cell);

    self->box = mw_rect_union (self->box, mw_rect_spanning (cell, cell));
    self->n_floor++;
    self->n_dead_ends += !is_on_edge && mw_level_count_ways (level, cell) == 1;
    self->n_open += mw_level_is_open_floor (level, cell);
    self->n_treats += mw_grid_get (level->treats, cell);
    self->n_loops += mw_grid_get (floor, mw_cell_step (cell, MW_RIGHT)) +
                     mw_grid_get (floor, mw_cell_step (cell, MW_DOWN)) - 1 -
                     (mw_grid_count_in (floor, (MwRect){ cell.row, cell.col, 2, 2 }) == 4);
  }
  self->n_loops = MAX (self->n_loops, 0);
}

static void
find_dot_places (MwProfile *self, const MwLevel *level, const MwGrid *floor)
{
  int n_cells[4] = { 0 };
  int n_treats[4] = { 0 };

  for (MwCell cell = MW_NO_CELL; mw_grid_next (floor, &cell);) {
    n_cells[mw_profile_get_phase (cell)]++;
    n_treats[mw_profile_get_phase (cell)] += mw_grid_get (level->treats, cell);
  }
  for (int phase = 0; phase < 4; phase++) {
    if (self->n_treats >= FEWEST_SPACED_DOTS && n_treats[phase] == 0 &&
        10 * n_cells[phase] >= self->n_floor)
      self->skipped_phases |= 1U << phase;
    else
      self->n_dot_places += n_cells[phase];
  }
}

static int
count_tunnels (const MwLevel *level, const MwGrid *floor, MwDirection side)
{
  MwRect edge = mw_rect_get_edge (mw_level_bounds (level), side);
  int count = 0;

  for (int i = 0; i < edge.rows * edge.cols; i++)
    count += mw_grid_get (floor, mw_rect_get_cell (edge, i)) &&
             mw_level_faces_floor (level, mw_rect_get_cell (edge, i), side);
  return 2 * mw_grid_count_in (floor, edge) < edge.rows * edge.cols ? count : 0;
}

static MwProfile
measure (const MwLevel *level, const MwGrid *floor)
{
  MwProfile self = { 0 };

  count_floor (&self, level, floor);
  find_dot_places (&self, level, floor);
  find_symmetry (&self, level, floor);
  self.thickness = measure_thickness (floor, self.box);
  self.n_tunnels = count_tunnels (level, floor, MW_LEFT) + count_tunnels (level, floor, MW_UP);
  return self;
}

MwProfile
mw_profile_of (const MwLevel *level)
{
  MwRect corner = { 0, 0, MIN (level->rows, LARGEST_SIDE), MIN (level->cols, LARGEST_SIDE) };
  g_autoptr (MwLevel) part = NULL;
  g_autoptr (MwGrid) floor = NULL;
  MwProfile self;

  if (corner.rows == level->rows && corner.cols == level->cols) {
    part = mw_margin_wall_up (level);
    level = part != NULL ? part : level;
    return measure (level, floor = find_floor (level));
  }
  part = mw_level_reframe (level, corner, MW_WALL);
  part->details.start = MW_NO_CELL;
  self = measure (part, floor = find_floor (part));
  self.box = mw_level_bounds (level);
  self.symmetry = mw_symmetry_of (level);
  self.is_exactly_symmetric = TRUE;
  return self;
}

static double
compare_shares (const MwProfile *self, int own, const MwProfile *other, int others)
{
  return 100 *
         fabs ((double) own / MAX (self->n_floor, 1) - (double) others / MAX (other->n_floor, 1));
}

double
mw_profile_measure_distance (const MwProfile *self, const MwProfile *other)
{
  return compare_shares (self, self->n_dead_ends, other, other->n_dead_ends) +
         compare_shares (self, self->n_loops, other, other->n_loops) +
         compare_shares (self, self->n_open, other, other->n_open) / 4 +
         THICKNESS_DISTANCE * (self->thickness != other->thickness);
}

char *
mw_profile_describe (const MwProfile *self)
{
  static const char *const symmetries[] = { N_ ("not symmetric"), N_ ("mirrored"),
                                            N_ ("mirrored top to bottom"),
                                            N_ ("mirrored both ways"),
                                            N_ ("the same upside down") };
  GString *text = g_string_new (_ (symmetries[self->symmetry]));

  if (self->thickness > 0)
    g_string_append_printf (g_string_append (text, ", "), _ ("walls %d thick"), self->thickness);
  g_string_append_printf (g_string_append (text, ", "),
                          ngettext ("%d dead end", "%d dead ends", self->n_dead_ends),
                          self->n_dead_ends);
  g_string_append_printf (g_string_append (text, ", "),
                          ngettext ("%d loop", "%d loops", self->n_loops), self->n_loops);
  if (self->n_tunnels > 0)
    g_string_append_printf (g_string_append (text, ", "),
                            ngettext ("%d tunnel", "%d tunnels", self->n_tunnels), self->n_tunnels);
  if (self->n_treats > 0)
    g_string_append_printf (g_string_append (text, ", "), _ ("treats on %d%% of the floor"),
                            MAX (100 * self->n_treats / self->n_floor, 1));
  return g_string_free (text, FALSE);
}

int
mw_profile_reflect (const MwProfile *self, MwCell cell, MwCell images[MW_MAX_IMAGES])
{
  MwCell corner = MW_CELL (self->box.row, self->box.col);
  int count =
      mw_symmetry_reflect_cell (self->symmetry, self->box, mw_cell_subtract (cell, corner), images);

  for (int i = 0; i < count; i++)
    images[i] = mw_cell_add (images[i], corner);
  return count;
}
