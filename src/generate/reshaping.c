#include "generate/reshaping.h"

#include "core/disjoint-sets.h"
#include "core/flood.h"
#include "core/movement.h"
#include "core/symmetry.h"
#include "core/transform.h"
#include "solve/judging/house-rules.h"
#include "solve/repair/repair.h"
#include "solve/search/reach.h"

#define LONGEST_TUNNEL 7

static MwCell
cell_of (const MwLevel *level, int index)
{
  return MW_CELL (index / level->cols, index % level->cols);
}

static int
index_of (const MwLevel *level, MwCell cell)
{
  return cell.row * level->cols + cell.col;
}

static void
join_neighbours (const MwLevel *level, int *sets, MwCell cell)
{
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    if (mw_level_is_walkable (level, mw_cell_step (cell, direction)))
      mw_sets_join (sets, index_of (level, cell), index_of (level, mw_cell_step (cell, direction)));
}

/* Kruskal's way: opens single walls, in random order, that part two regions. */
static void
open_doors (MwLevel *level, const MwGrid *doors, MwRandom *random)
{
  int n_cells = level->rows * level->cols;
  g_autofree int *sets = mw_sets_new (n_cells);
  g_autoptr (GArray) walls = g_array_new (FALSE, FALSE, sizeof (int));
  MwCell images[MW_MAX_IMAGES];

  for (int i = 0; i < n_cells; i++) {
    if (!mw_grid_get (level->walls, cell_of (level, i)))
      join_neighbours (level, sets, cell_of (level, i));
    else if (mw_grid_get (doors, cell_of (level, i)))
      g_array_append_val (walls, i);
  }
  mw_shuffle ((int *) (void *) walls->data, (int) walls->len, random);
  for (guint i = 0; i < 2 * walls->len; i++) {
    MwCell door = cell_of (level, g_array_index (walls, int, i / 2));
    MwCell before = mw_cell_step (door, i % 2 ? MW_UP : MW_LEFT);
    MwCell after = mw_cell_step (door, i % 2 ? MW_DOWN : MW_RIGHT);

    if (!mw_level_is_walkable (level, before) || !mw_level_is_walkable (level, after) ||
        mw_sets_find (sets, index_of (level, before)) ==
            mw_sets_find (sets, index_of (level, after)) ||
        mw_reshape_measure_tunnel (level, doors, before, i % 2 ? MW_DOWN : MW_RIGHT, 1) != 1)
      continue;
    mw_reshape_set (level, door, MW_FLOOR);
    for (int j = mw_symmetry_reflect_cell (mw_symmetry_of (level), mw_level_bounds (level), door,
                                           images) -
                 1;
         j >= 0; j--)
      join_neighbours (level, sets, images[j]);
  }
}

static void
tunnel_through (MwLevel *level, gboolean spare_border)
{
  g_autoptr (MwLevel) guarded = mw_level_copy (level);
  g_autoptr (MwGrid) floor = mw_grid_copy (level->walls);
  g_autoptr (MwGrid) inside = mw_grid_new (level->rows, level->cols);
  g_autoptr (MwGrid) goals = NULL;
  g_autoptr (MwGrid) removed = NULL;

  mw_grid_invert (floor);
  mw_grid_fill (inside, mw_rect_grow (mw_level_bounds (level), -spare_border), TRUE);
  mw_grid_invert (inside);
  mw_grid_fill_mask (guarded->locks, inside, TRUE);
  mw_grid_fill_mask (guarded->locks, floor, FALSE);
  mw_symmetry_spread (mw_symmetry_of (level), guarded->locks);
  mw_grid_fill_mask (guarded->locks, floor, FALSE);
  /* Floor that locked walls shut in is no goal. */
  goals = mw_flood (guarded->locks, level->details.start, NULL);
  mw_grid_fill_mask (goals, level->walls, FALSE);
  removed = mw_repair_level (guarded, goals, NULL);
  if (removed != NULL)
    mw_grid_fill_mask (level->walls, removed, FALSE);
}

static gboolean
is_dead_end (const MwLevel *level, MwCell cell, MwCell *way_out)
{
  if (!mw_level_is_walkable (level, cell) || mw_level_count_ways (level, cell) != 1)
    return FALSE;
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    if (mw_level_is_walkable (level, mw_cell_step (cell, direction)))
      *way_out = mw_cell_step (cell, direction);
  return TRUE;
}

static gboolean
open_dead_end (MwLevel *level, const MwGrid *doors, MwCell cell, MwRandom *random)
{
  int first = mw_random_below (random, MW_N_DIRECTIONS);

  for (int i = 0; i < MW_N_DIRECTIONS; i++) {
    int length = mw_reshape_measure_tunnel (level, doors, cell, (first + i) % MW_N_DIRECTIONS, 1);

    mw_reshape_dig (level, cell, (first + i) % MW_N_DIRECTIONS, length, MW_FLOOR);
    if (length > 0)
      return TRUE;
  }
  return FALSE;
}

/* Whether the floor around a cell is joined without it, judging by the eight cells of that ring. */
static gboolean
is_needless (const MwLevel *level, MwCell cell)
{
  static const MwCell ring[] = { { -1, 0 }, { -1, 1 }, { 0, 1 },  { 1, 1 },
                                 { 1, 0 },  { 1, -1 }, { 0, -1 }, { -1, -1 } };
  gboolean is_floor[8];
  int n_sides = 0;
  int n_corners = 0;

  for (int i = 0; i < 8; i++)
    is_floor[i] =
        mw_level_is_walkable (level, MW_CELL (cell.row + ring[i].row, cell.col + ring[i].col));
  for (int i = 0; i < 8; i += 2) {
    n_sides += is_floor[i];
    n_corners += is_floor[i] && is_floor[i + 1] && is_floor[(i + 2) % 8];
  }
  return n_corners > 0 && n_sides - n_corners <= 1;
}

/* A pen is meant to be open. */
static gboolean
is_near_pin (const MwLevel *level, MwCell cell)
{
  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);

    if (mw_pin_is_ghost (pin) &&
        mw_rect_contains (mw_rect_grow (mw_rect_spanning (cell, cell), MW_PEN_REACH), pin->cell))
      return TRUE;
  }
  return FALSE;
}

gboolean
mw_reshape_is_free (const MwLevel *level, MwCell cell)
{
  MwCell images[MW_MAX_IMAGES];

  if (!mw_rect_contains (mw_rect_grow (mw_level_bounds (level), -1), cell))
    return FALSE;
  for (int i = mw_symmetry_reflect_cell (mw_symmetry_of (level), mw_level_bounds (level), cell,
                                         images) -
               1;
       i >= 0; i--)
    if (mw_grid_get (level->locks, images[i]) || mw_cell_equal (images[i], level->details.start) ||
        mw_cell_equal (images[i], level->details.end) ||
        mw_level_get_pin (level, images[i]) != NULL)
      return FALSE;
  return TRUE;
}

void
mw_reshape_set (MwLevel *level, MwCell cell, MwKind kind)
{
  MwCell images[MW_MAX_IMAGES];

  for (int i = mw_symmetry_reflect_cell (mw_symmetry_of (level), mw_level_bounds (level), cell,
                                         images) -
               1;
       i >= 0; i--)
    mw_level_set (level, images[i], kind);
}

int
mw_reshape_measure_tunnel (const MwLevel *level, const MwGrid *doors, MwCell from,
                           MwDirection direction, int clearance)
{
  MwCell side = mw_cell_step (MW_CELL (0, 0), direction < MW_UP ? MW_DOWN : MW_RIGHT);
  int length = 0;

  for (MwCell cell = mw_cell_step (from, direction); !mw_level_is_walkable (level, cell);
       cell = mw_cell_step (cell, direction)) {
    if (++length > LONGEST_TUNNEL || (doors != NULL && !mw_grid_get (doors, cell)) ||
        !mw_reshape_is_free (level, cell))
      return 0;
    for (int i = -clearance; i <= clearance; i++)
      if (mw_level_is_walkable (level, MW_CELL (cell.row + i * side.row, cell.col + i * side.col)))
        return 0;
  }
  return length;
}

void
mw_reshape_dig (MwLevel *level, MwCell from, MwDirection direction, int length, MwKind kind)
{
  for (; length > 0; length--)
    mw_reshape_set (level, from = mw_cell_step (from, direction), kind);
}

void
mw_reshape_make_symmetric (MwLevel *level)
{
  g_autoptr (MwLevel) mirrored = mw_level_copy (level);

  mw_level_make_symmetric (mirrored);
  mw_grid_copy_masked (mirrored->walls, level->walls, level->locks);
  mw_grid_paste (level->walls, mirrored->walls, MW_CELL (0, 0));
  mw_level_tidy (level);
}

void
mw_reshape_connect (MwLevel *level, const MwGrid *doors, MwRandom *random)
{
  g_autoptr (MwGrid) reach = NULL;

  if (doors != NULL)
    open_doors (level, doors, random);
  tunnel_through (level, TRUE);
  /* A marker in a corner can only be reached through the border. */
  reach = mw_flood (level->walls, level->details.start, NULL);
  if (mw_grid_count (reach) + mw_grid_count (level->walls) < level->rows * level->cols &&
      !mw_rule_is_on (level, MW_CLOSED_BORDER))
    tunnel_through (level, FALSE);
}

void
mw_reshape_braid (MwLevel *level, const MwGrid *doors, int percent, MwRandom *random)
{
  MwCell next = MW_NO_CELL;

  for (int i = 0; percent > 0 && i < level->rows * level->cols; i++) {
    MwCell cell = cell_of (level, i);

    if (!is_dead_end (level, cell, &next) || mw_random_below (random, 100) >= percent)
      continue;
    /* A dead end that has no wall to open is filled back to a place that has. */
    while (is_dead_end (level, cell, &next) && !open_dead_end (level, doors, cell, random) &&
           !open_dead_end (level, NULL, cell, random) && percent == 100 &&
           mw_reshape_is_free (level, cell)) {
      mw_reshape_set (level, cell, MW_WALL);
      cell = next;
    }
  }
}

void
mw_reshape_narrow (MwLevel *level)
{
  /* Pillars first, which leave lanes; then whatever is still open. */
  for (int pass = 0; pass < 3; pass++) {
    for (int i = 0; i < level->rows * level->cols; i++) {
      MwCell cell = cell_of (level, i);

      if ((pass > 0 || (cell.row % 2 == 0 && cell.col % 2 == 0)) &&
          mw_level_is_walkable (level, cell) && is_needless (level, cell) &&
          mw_reshape_is_free (level, cell) && !is_near_pin (level, cell))
        mw_reshape_set (level, cell, MW_WALL);
    }
  }
}

void
mw_reshape_count_treats (MwLevel *level, int count, gboolean only_reachable, MwRandom *random)
{
  int missing = count - mw_grid_count (level->treats);
  g_autoptr (MwGrid) places = NULL;

  if (missing == 0)
    return;
  places = missing < 0      ? mw_grid_copy (level->treats)
           : only_reachable ? mw_reach_from (level, level->details.start, NULL)
                            : mw_grid_copy (level->walls);
  if (missing > 0 && !only_reachable)
    mw_grid_invert (places);
  if (missing > 0)
    mw_grid_fill_mask (places, level->treats, FALSE);
  mw_grid_fill_mask (places, level->locks, FALSE);
  mw_grid_set (places, level->details.start, FALSE);
  mw_grid_set (places, level->details.end, FALSE);
  mw_level_mark_pins (level, places, FALSE);
  /* Selection sampling: each place has the same chance, in one pass. */
  for (int n_places = mw_grid_count (places), wanted = ABS (missing); wanted > 0 && n_places > 0;) {
    for (MwCell cell = MW_NO_CELL; mw_grid_next (places, &cell); n_places--) {
      if (mw_random_below (random, n_places) >= wanted)
        continue;
      mw_grid_set (level->treats, cell, missing > 0);
      wanted--;
    }
  }
}
