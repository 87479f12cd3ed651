#include "generate/mechanisms.h"

#include "core/movement.h"
#include "solve/judging/check.h"
#include "solve/judging/verdict.h"
#include "solve/search/reach.h"

#define UNSOLVABLE 100
/* In cells. More open floor around a ghost is a room. */
#define LARGEST_OPEN_PEN 40

static void
keep_around (MwGrid *kept, MwCell cell)
{
  mw_grid_fill (kept, mw_rect_grow (mw_rect_spanning (cell, cell), 1), TRUE);
}

/* From its mouth, for as long as it runs straight without a side turning. */
static void
keep_tunnel (const MwLevel *level, MwGrid *kept, MwCell cell, MwDirection inwards)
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

static void
keep_wrapped_edge (const MwLevel *level, MwGrid *kept, MwDirection outwards)
{
  MwRect edge = outwards < MW_UP
                    ? (MwRect){ 0, outwards == MW_RIGHT ? level->cols - 1 : 0, level->rows, 1 }
                    : (MwRect){ outwards == MW_DOWN ? level->rows - 1 : 0, 0, 1, level->cols };

  mw_grid_fill (kept, edge, TRUE);
  for (int i = 0; i < edge.rows * edge.cols; i++) {
    MwCell cell = MW_CELL (edge.row + i / edge.cols, edge.col + i % edge.cols);

    if (mw_level_is_tunnel_mouth (level, cell, outwards))
      keep_tunnel (level, kept, cell, mw_direction_opposite (outwards));
  }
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
mw_mechanisms_lock (MwLevel *level)
{
  const MwFixtures *fixtures = level->details.fixtures;
  g_autoptr (MwGrid) kept = mw_grid_new (level->rows, level->cols);
  g_autoptr (MwGrid) pen = mw_reach_find_pen (level);

  for (MwCell cell = MW_NO_CELL; mw_grid_next (pen, &cell);)
    keep_around (kept, cell);
  mw_grid_fill (kept, mw_mechanisms_find_pen (level), TRUE);
  mw_level_mark_fixtures (level, kept, TRUE);
  for (int i = 0; i < fixtures->count; i++)
    if (is_doorway (&fixtures->items[i]))
      keep_around (kept, fixtures->items[i].cell);
  for (MwDirection outwards = 0; outwards < MW_N_DIRECTIONS; outwards++)
    if (level->details.wrap & mw_wrap_for (outwards))
      keep_wrapped_edge (level, kept, outwards);
  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);

    if (mw_pin_is_pellet (pin) && mw_grid_get (level->treats, pin->cell))
      mw_grid_set (kept, pin->cell, TRUE);
  }
  mw_grid_fill_mask (level->locks, kept, TRUE);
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
