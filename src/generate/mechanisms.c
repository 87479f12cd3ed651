#include "generate/mechanisms.h"

#include "core/movement.h"
#include "generate/pen.h"
#include "solve/judging/check.h"
#include "solve/judging/verdict.h"

#define UNSOLVABLE 100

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
mw_mechanisms_mark_fixtures (const MwLevel *level, MwGrid *kept)
{
  const MwFixtures *fixtures = level->details.fixtures;

  mw_level_mark_fixtures (level, kept, TRUE);
  for (int i = 0; i < fixtures->count; i++)
    if (is_doorway (&fixtures->items[i]))
      mw_grid_fill (kept, mw_rect_around (fixtures->items[i].cell, 1), TRUE);
}

void
mw_mechanisms_lock (MwLevel *level)
{
  mw_pen_mark (level, level->locks);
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
