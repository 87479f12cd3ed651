#include "generate/mechanisms.h"

#include "core/areas.h"
#include "core/movement.h"
#include "solve/judging/check.h"
#include "solve/judging/verdict.h"
#include "solve/search/reach.h"

#define UNSOLVABLE 100
/* In cells. More open floor around a ghost is a room. */
#define LARGEST_OPEN_PEN 40
/* In cells. No board is larger, and the search takes a flood. */
#define LARGEST_SEALED_SEARCH (128 * 128)

static void
keep_around (MwGrid *kept, MwCell cell)
{
  mw_grid_fill (kept, mw_rect_around (cell, 1), TRUE);
}

/* A small room around a ghost, or a row that is blind at both ends. It is measured along the
 * ghost's row and then its left wall, which keeps clear of the doorway. */
static MwRect
find_open_pen (const MwLevel *level, MwCell ghost)
{
  MwCell ends[MW_N_DIRECTIONS];
  MwRect room;

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    for (ends[direction] = direction < MW_UP ? ghost : ends[MW_LEFT];
         mw_level_is_walkable (level, mw_cell_step (ends[direction], direction)) &&
         ABS (mw_cell_compare (ends[direction], ghost)) <= LARGEST_OPEN_PEN;)
      ends[direction] = mw_cell_step (ends[direction], direction);
  room = mw_rect_spanning (ends[MW_UP], MW_CELL (ends[MW_DOWN].row, ends[MW_RIGHT].col));
  return (mw_level_is_open_floor (level, ghost) ||
          (mw_level_count_ways (level, ends[MW_LEFT]) == 1 &&
           mw_level_count_ways (level, ends[MW_RIGHT]) == 1)) &&
                 room.rows * room.cols <= LARGEST_OPEN_PEN && 2 * room.cols < level->cols &&
                 2 * room.rows < level->rows
             ? room
             : (MwRect){ 0 };
}

/* A game that places its ghosts in code shows its pen only as a sealed room. */
static MwRect
find_sealed_pen (const MwLevel *level)
{
  g_autoptr (MwGrid) sealed = mw_reach_from (level, level->details.start, NULL);

  mw_grid_fill_mask (sealed, level->walls, TRUE);
  mw_grid_invert (sealed);
  for (g_auto (MwAreaIter) area = mw_area_iter_new (sealed); mw_area_iter_next (&area);)
    if (!mw_area_iter_touches_edge (&area) && MIN (area.box.rows, area.box.cols) > 1 &&
        (int) area.cells->len == area.box.rows * area.box.cols &&
        mw_area_iter_count_in (&area, level->treats) == 0)
      return area.box;
  return (MwRect){ 0 };
}

MwRect
mw_mechanisms_find_pen (const MwLevel *level)
{
  g_autoptr (MwGrid) gated = mw_reach_find_pen (level);
  MwRect floor = { 0 };

  for (MwCell cell = MW_NO_CELL; mw_grid_next (gated, &cell);)
    floor = mw_rect_union (floor, mw_rect_spanning (cell, cell));
  for (guint i = 0; i < level->details.pins->len && mw_rect_is_empty (floor); i++)
    if (mw_pin_is_ghost (&g_array_index (level->details.pins, MwPin, i)))
      floor = find_open_pen (level, g_array_index (level->details.pins, MwPin, i).cell);
  if (mw_rect_is_empty (floor) && level->rows * level->cols <= LARGEST_SEALED_SEARCH)
    floor = find_sealed_pen (level);
  /* Several pens far apart are no rectangle. */
  return !mw_rect_is_empty (floor) &&
                 floor.rows * floor.cols <= MAX (2 * mw_grid_count (gated), LARGEST_OPEN_PEN)
             ? mw_rect_intersect (mw_rect_grow (floor, 1), mw_level_bounds (level))
             : (MwRect){ 0 };
}

/* Whether it bars a way, and so means nothing once there is a way round it. */
static gboolean
is_doorway (const MwFixture *fixture)
{
  return mw_fixture_kind_get_info (fixture->kind).can_block ||
         mw_fixture_get_ground (fixture) == MW_ON_WALL;
}

void
mw_mechanisms_mark_tunnel (const MwLevel *level, MwGrid *kept, MwCell cell, MwDirection inwards)
{
  MwCell side = mw_cell_step (MW_CELL (0, 0), inwards < MW_UP ? MW_DOWN : MW_RIGHT);

  do {
    mw_grid_fill (kept, mw_rect_spanning (mw_cell_subtract (cell, side), mw_cell_add (cell, side)),
                  TRUE);
    cell = mw_cell_step (cell, inwards);
  } while (mw_level_count_ways (level, cell) == 2 && mw_level_is_walkable (level, cell) &&
           mw_level_is_walkable (level, mw_cell_step (cell, inwards)));
  mw_grid_set (kept, cell, mw_level_is_walkable (level, cell) || mw_grid_get (kept, cell));
}

void
mw_mechanisms_mark_tunnels (const MwLevel *level, MwGrid *kept)
{
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++) {
    MwRect edge = mw_rect_get_edge (mw_level_bounds (level), side);

    if (!(level->details.wrap & mw_wrap_for (side)))
      continue;
    mw_grid_fill (kept, edge, TRUE);
    for (int i = 0; i < edge.rows * edge.cols; i++)
      if (mw_level_is_tunnel_mouth (level, mw_rect_get_cell (edge, i), side))
        mw_mechanisms_mark_tunnel (level, kept, mw_rect_get_cell (edge, i),
                                   mw_direction_opposite (side));
  }
}

void
mw_mechanisms_mark_pen (const MwLevel *level, MwGrid *kept)
{
  g_autoptr (MwGrid) pen = mw_reach_find_pen (level);

  for (MwCell cell = MW_NO_CELL; mw_grid_next (pen, &cell);)
    keep_around (kept, cell);
  mw_grid_fill (kept, mw_mechanisms_find_pen (level), TRUE);
}

void
mw_mechanisms_mark_fixtures (const MwLevel *level, MwGrid *kept)
{
  const MwFixtures *fixtures = level->details.fixtures;

  mw_level_mark_fixtures (level, kept, TRUE);
  for (int i = 0; i < fixtures->count; i++)
    if (is_doorway (&fixtures->items[i]))
      keep_around (kept, fixtures->items[i].cell);
}

void
mw_mechanisms_lock (MwLevel *level)
{
  mw_mechanisms_mark_pen (level, level->locks);
  mw_mechanisms_mark_fixtures (level, level->locks);
  mw_mechanisms_mark_tunnels (level, level->locks);
  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);

    if (mw_pin_is_pellet (pin) && mw_grid_get (level->treats, pin->cell))
      mw_grid_set (level->locks, pin->cell, TRUE);
  }
}

static gboolean
is_solvable (const MwLevel *level)
{
  MwVerdict verdict = mw_verdict_compute (level, NULL, NULL);

  return mw_verdict_get_status (&verdict) == MW_SOLVABLE;
}

static gboolean
is_solvable_without (const MwLevel *level, MwKeys key)
{
  g_autoptr (MwLevel) keyless = mw_level_copy (level);
  g_autoptr (GArray) list = mw_fixtures_list (NULL);
  const MwFixtures *fixtures = level->details.fixtures;

  for (int i = 0; i < fixtures->count; i++)
    if (mw_fixture_gives (&fixtures->items[i]) != key)
      g_array_append_val (list, fixtures->items[i]);
  mw_level_set_fixtures (keyless, list);
  return is_solvable (keyless);
}

int
mw_mechanisms_count_faults (const MwLevel *level)
{
  g_autoptr (MwCheck) check = NULL;
  int n_needless = 0;

  if (level->details.fixtures->count == 0)
    return 0;
  if (!is_solvable (level))
    return UNSOLVABLE;
  check = mw_level_check (level, NULL, MW_DIAGNOSTICS_OF_PLAY, MW_WORK_QUICK, NULL);
  for (int i = 0; i < MW_MAX_KEY_NAMES; i++)
    n_needless +=
        (level->details.fixtures->openers >> i & 1) && is_solvable_without (level, 1 << i);
  return (int) check->diagnostics->len + n_needless;
}
