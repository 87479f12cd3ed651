#include "generate/essentials.h"

#include "core/areas.h"
#include "core/movement.h"
#include "generate/mechanisms.h"
#include "generate/node-pins.h"
#include "generate/pen.h"
#include "solve/layout/margin.h"
#include "solve/layout/profile.h"
#include "solve/search/reach.h"

/* In cells. More wall around a gate is the maze itself, and no pen. */
#define LARGEST_SOLID_PEN 80
/* A pen and the way round it may take so much of a board. More would leave little to vary. */
#define PEN_PERCENT 13
/* With more of its floor open, a level is all rooms, and only dots can set one apart. */
#define MOST_OPEN_PERCENT 30
/* With more, all its corridors are wide, and a cell of one may be so far from its dots. */
#define WIDE_PERCENT 90
#define WIDE_REACH 3
/* Rooms are looked for cell by cell, and games' levels are far smaller. */
#define LARGEST_SEARCH (256 * 256)

const char *const mw_essential_names[] = { "rooms", "start", "pins", "tunnels", "values", NULL };

/* Sealed floor is meant to be walked if it has a goal on it, or mirrors floor that is. */
static MwGrid *
find_wanted_floor (const MwLevel *level, const MwGrid *reach)
{
  MwGrid *wanted = mw_level_list_goals (level);

  mw_grid_fill_mask (wanted, reach, TRUE);
  mw_symmetry_spread (mw_symmetry_of (level), wanted);
  return wanted;
}

static gboolean
has_open_floor (const MwLevel *level, const MwAreaIter *area)
{
  for (guint i = 0; i < area->cells->len; i++)
    if (mw_level_is_open_floor (level, mw_area_iter_get (area, i)))
      return TRUE;
  return FALSE;
}

/* A sealed strip is the inside of a thick wall if the level has several, and else, in the middle, a
 * narrow pen. Corridors that wind were cut off by mistake. */
static void
mark_sealed_rooms (const MwLevel *level, const MwGrid *reach, MwGrid *kept)
{
  g_autoptr (MwGrid) sealed = mw_reach_list_sealed (level, reach);
  g_autoptr (MwGrid) goals = find_wanted_floor (level, reach);
  g_autoptr (MwGrid) pen = mw_grid_copy (kept);
  /* Else the start may only be shut in, and the larger part is the level. */
  gboolean is_played = mw_grid_count_shared (reach, level->treats) > 0;
  MwRect inside = mw_margin_find_inside (level);
  MwRect strip = { 0 };
  int n_strips = 0;

  for (g_auto (MwAreaIter) area = mw_area_iter_new (sealed); mw_area_iter_next (&area);) {
    gboolean is_strip = MIN (area.box.rows, area.box.cols) == 1;
    gboolean is_compact = 10 * (int) area.cells->len >= 9 * area.box.rows * area.box.cols;

    if (mw_area_iter_count_in (&area, goals) > 0 ||
        (!is_played && (int) area.cells->len > mw_grid_count (reach)))
      continue;
    /* Half of a sealed room would be left open. */
    if (mw_area_iter_count_in (&area, pen) > 0 ||
        (mw_area_iter_touches_edge (&area)
             ? is_strip || has_open_floor (level, &area) ||
                   !mw_rect_contains (inside, mw_area_iter_get (&area, 0))
             : !is_strip && is_compact && has_open_floor (level, &area))) {
      mw_area_iter_mark (&area, kept, 1);
    } else if (is_strip) {
      strip = area.box;
      n_strips++;
    }
  }
  if (n_strips == 1 && strip.cols > 1 && ABS (2 * strip.col + strip.cols - level->cols) <= 1)
    mw_grid_fill (kept, mw_rect_grow (strip, 1), TRUE);
}

/* Some games store their pen as a block of wall with a gate in it. */
static void
mark_solid_pens (const MwLevel *level, MwGrid *kept)
{
  g_autoptr (MwGrid) fixed = mw_grid_new (level->rows, level->cols);

  mw_level_mark_fixtures (level, fixed, TRUE);
  mw_level_mark_pins (level, fixed, TRUE);
  for (g_auto (MwAreaIter) area = mw_area_iter_new (level->walls); mw_area_iter_next (&area);)
    if (area.cells->len <= LARGEST_SOLID_PEN && mw_area_iter_count_in (&area, fixed) > 0)
      mw_area_iter_mark (&area, kept, 0);
}

/* Among dots, a blind alley without any is there for a reason. */
static void
add_bare_alley (const MwLevel *level, const MwGrid *bare, MwCell cell, MwGrid *rooms)
{
  while (mw_grid_get (bare, cell) && !mw_grid_get (rooms, cell)) {
    MwCell next = MW_NO_CELL;
    int n_ways = 0;

    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      MwCell other = mw_cell_step (cell, direction);

      if (!mw_grid_get (level->walls, other) && !mw_grid_get (rooms, other)) {
        next = other;
        n_ways++;
      }
    }
    if (n_ways != 1)
      return;
    mw_grid_set (rooms, cell, TRUE);
    cell = next;
  }
}

/* Where nothing has dots, a room is special only if it is the only one. */
static void
mark_bare_rooms (const MwLevel *level, const MwProfile *profile, const MwGrid *bare, MwGrid *kept)
{
  g_autoptr (MwGrid) rooms = mw_grid_new (level->rows, level->cols);
  gboolean is_narrow = profile->n_open * 100 <= profile->n_floor * MOST_OPEN_PERCENT;
  gboolean has_rooms = is_narrow || (mw_profile_is_dotted (profile) && profile->n_loops > 0);
  /* A wide corridor may have its dots down the middle only. */
  int most_treats = is_narrow ? 2 : 0;

  for (MwCell cell = MW_NO_CELL; mw_profile_is_dotted (profile) && mw_grid_next (bare, &cell);)
    add_bare_alley (level, bare, cell, rooms);
  for (MwCell cell = MW_NO_CELL; has_rooms && mw_grid_next (bare, &cell);)
    if (mw_level_is_open_floor (level, cell) &&
        mw_grid_count_in (level->treats, mw_rect_around (cell, 1)) <= most_treats)
      mw_grid_set (rooms, cell, TRUE);
  for (g_auto (MwAreaIter) area = mw_area_iter_new (rooms); mw_area_iter_next (&area);)
    if (mw_profile_is_dotted (profile) || (int) area.cells->len == mw_grid_count (rooms))
      mw_area_iter_mark (&area, kept, 1);
}

static void
mark_floor_beside (const MwGrid *rooms, const MwGrid *floor, MwGrid *kept)
{
  for (MwCell cell = MW_NO_CELL; mw_grid_next (floor, &cell);)
    if (mw_grid_count_in (rooms, mw_rect_around (cell, 1)) > 0)
      mw_grid_set (kept, cell, TRUE);
}

/* Games put a ghost or the fruit on the way round the pen, and lead their ghosts out onto it. Floor
 * without dots beside any room is there for a reason too. */
static void
add_ways_round (const MwLevel *level, const MwGrid *reach, const MwGrid *bare, MwGrid *kept)
{
  g_autoptr (MwGrid) rooms = mw_grid_copy (kept);
  g_autoptr (MwGrid) pen = mw_grid_new (level->rows, level->cols);
  MwRect box = mw_pen_find (level);

  mark_floor_beside (rooms, bare, kept);
  mw_grid_fill (pen, box, TRUE);
  if (100 * (box.rows + 2) * (box.cols + 2) <= PEN_PERCENT * level->rows * level->cols)
    mark_floor_beside (pen, reach, kept);
}

/* Where dots are spaced, the floor between them is not bare; nor, in a wide corridor, that beside
 * their line. */
static gboolean
lies_along_dots (const MwLevel *level, const MwProfile *profile, MwCell cell)
{
  gboolean is_wide =
      profile->skipped_phases != 0 && 100 * profile->n_open > WIDE_PERCENT * profile->n_floor;

  return (is_wide || !mw_profile_is_dot_place (profile, cell)) &&
         mw_grid_count_in (level->treats, mw_rect_around (cell, is_wide ? WIDE_REACH : 1)) > 0;
}

static void
mark_rooms (const MwLevel *level, MwGrid *kept)
{
  g_autoptr (MwGrid) reach = NULL;
  g_autoptr (MwGrid) bare = NULL;
  MwProfile profile;

  mw_pen_mark (level, kept);
  if (level->rows * level->cols > LARGEST_SEARCH)
    return;
  profile = mw_profile_of (level);
  reach = mw_reach_from (level, level->details.start, NULL);
  bare = mw_grid_copy (reach);
  mw_grid_fill_mask (bare, level->treats, FALSE);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (bare, &cell);)
    if (lies_along_dots (level, &profile, cell))
      mw_grid_set (bare, cell, FALSE);
  mark_sealed_rooms (level, reach, kept);
  mark_solid_pens (level, kept);
  mark_bare_rooms (level, &profile, bare, kept);
  if (mw_profile_is_dotted (&profile))
    add_ways_round (level, reach, bare, kept);
}

static void
mark_rooms_and_margins (const MwLevel *level, MwGrid *kept)
{
  g_autoptr (MwLevel) walled = mw_margin_wall_up (level);
  g_autoptr (MwGrid) margins = walled != NULL ? mw_grid_new (level->rows, level->cols) : NULL;

  mark_rooms (walled != NULL ? walled : level, kept);
  if (walled == NULL)
    return;
  mw_grid_fill (margins, mw_rect_grow (mw_margin_find_inside (level), -1), TRUE);
  mw_grid_invert (margins);
  mw_grid_fill_mask (kept, margins, TRUE);
}

/* A player who starts between two cells has the other one beside it, without a dot. */
static void
mark_start (const MwLevel *level, MwGrid *kept)
{
  MwCell start = level->details.start;
  MwCell image = MW_CELL (start.row, level->cols - 1 - start.col);

  mw_grid_set (kept, start, TRUE);
  if (ABS (image.col - start.col) == 1 && mw_level_is_walkable (level, image))
    mw_grid_set (kept, image, TRUE);
}

/* Whether or not the level wraps: its game may do that without having been asked. */
static void
mark_tunnels (const MwLevel *level, MwGrid *kept)
{
  g_autoptr (MwGrid) reach = mw_reach_from (level, level->details.start, NULL);

  mw_mechanisms_mark_tunnels (level, kept);
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++) {
    MwRect edge = mw_rect_get_edge (mw_level_bounds (level), side);

    if (2 * mw_grid_count_in (reach, edge) >= edge.rows * edge.cols)
      continue;
    for (int i = 0; i < edge.rows * edge.cols; i++)
      if (mw_grid_get (reach, mw_rect_get_cell (edge, i)) &&
          mw_level_faces_floor (level, mw_rect_get_cell (edge, i), side))
        mw_mechanisms_mark_tunnel (level, kept, mw_rect_get_cell (edge, i),
                                   mw_direction_opposite (side));
  }
}

/* A game's grid has room for one pin on a cell, so one that has another must not become a node. */
static void
mark_pins (const MwLevel *level, MwGrid *kept)
{
  const char *of_nodes = mw_node_pins_find_name (level);

  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);

    if (g_strcmp0 (pin->name, of_nodes) == 0)
      continue;
    mw_grid_set (kept, pin->cell, TRUE);
    for (MwDirection side = 0; side < MW_N_DIRECTIONS && of_nodes != NULL; side++)
      mw_grid_set (kept, mw_cell_step (pin->cell, side), TRUE);
  }
}

/* A wall with a meaning, such as an entry, is no use without the floor in front of it. */
static void
mark_values (const MwLevel *level, const MwGrid *meaningful, MwGrid *kept)
{
  for (MwCell cell = MW_NO_CELL; mw_grid_next (meaningful, &cell);) {
    mw_grid_set (kept, cell, TRUE);
    for (MwDirection side = 0; side < MW_N_DIRECTIONS && mw_grid_get (level->walls, cell); side++)
      if (mw_level_is_walkable (level, mw_cell_step (cell, side)))
        mw_grid_set (kept, mw_cell_step (cell, side), TRUE);
  }
}

MwGrid *
mw_essential_find (MwEssential self, const MwLevel *level, const MwArtUse *art)
{
  MwGrid *kept = mw_grid_new (level->rows, level->cols);

  if (self == MW_ESSENTIAL_ROOMS)
    mark_rooms_and_margins (level, kept);
  else if (self == MW_ESSENTIAL_START)
    mark_start (level, kept);
  else if (self == MW_ESSENTIAL_PINS)
    mark_pins (level, kept);
  else if (self == MW_ESSENTIAL_TUNNELS)
    mark_tunnels (level, kept);
  else if (art != NULL && art->meaningful->rows == level->rows &&
           art->meaningful->cols == level->cols)
    mark_values (level, art->meaningful, kept);
  return kept;
}

static void
remove_gates (MwLevel *level)
{
  g_autoptr (MwFixtures) fixtures = mw_fixtures_ref (level->details.fixtures);

  for (int i = 0; i < fixtures->count; i++)
    if (mw_fixture_get_ground (&fixtures->items[i]) == MW_ON_WALL &&
        !mw_grid_get (level->locks, fixtures->items[i].cell))
      mw_level_remove_fixtures (level, mw_rect_around (fixtures->items[i].cell, 0));
}

static void
fill_idle_floor (MwLevel *level)
{
  g_autoptr (MwGrid) reach = mw_reach_from (level, level->details.start, NULL);
  g_autoptr (MwGrid) sealed = mw_reach_list_sealed (level, reach);
  g_autoptr (MwGrid) needed = find_wanted_floor (level, reach);

  mw_level_mark_pins (level, needed, TRUE);
  mw_level_mark_fixtures (level, needed, TRUE);
  mw_grid_fill_mask (needed, level->locks, TRUE);
  for (g_auto (MwAreaIter) area = mw_area_iter_new (sealed); mw_area_iter_next (&area);)
    if (mw_area_iter_count_in (&area, needed) == 0)
      mw_area_iter_mark (&area, level->walls, 0);
}

MwLevel *
mw_essentials_lock (const MwLevel *level, const MwArtUse *art, guint lifted)
{
  MwLevel *locked = mw_level_copy (level);

  for (MwEssential essential = 0; essential < MW_N_ESSENTIALS; essential++) {
    g_autoptr (MwGrid) cells =
        !(lifted >> essential & 1) ? mw_essential_find (essential, level, art) : NULL;

    if (cells != NULL)
      mw_grid_fill_mask (locked->locks, cells, TRUE);
  }
  if (lifted >> MW_ESSENTIAL_ROOMS & 1)
    remove_gates (locked);
  mw_mechanisms_mark_fixtures (locked, locked->locks);
  if (level->rows * level->cols <= LARGEST_SEARCH)
    fill_idle_floor (locked);
  return locked;
}

/* Takes a cell off the @places, or gives MW_NO_CELL. */
static MwCell
draw_place (MwGrid *places, MwRandom *random)
{
  MwCell cell = MW_NO_CELL;

  for (int left = mw_random_below (random, mw_grid_count (places)); left >= 0; left--)
    if (!mw_grid_next (places, &cell))
      return MW_NO_CELL;
  mw_grid_set (places, cell, FALSE);
  return cell;
}

/* Each trades places with what is on its new cell, so the treats stay as many. */
static void
move_pins (MwLevel *level, MwGrid *places, MwRandom *random)
{
  GArray *pins = mw_pins_new ();

  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);
    MwCell cell = !mw_grid_get (level->locks, pin->cell) ? draw_place (places, random) : MW_NO_CELL;
    gboolean had_treat = mw_grid_get (level->treats, pin->cell);

    if (mw_cell_is_set (cell)) {
      mw_grid_set (level->treats, pin->cell, mw_grid_get (level->treats, cell));
      mw_grid_set (level->treats, cell, had_treat);
    }
    mw_pins_add (pins, mw_cell_is_set (cell) ? cell : pin->cell, pin->name);
  }
  mw_level_take_pins (level, pins);
}

void
mw_essentials_move (MwLevel *level, guint lifted, MwRandom *random)
{
  g_autoptr (MwGrid) places = NULL;
  MwCell start = level->details.start;
  MwCell cell;

  /* In a puzzle, a new start would most likely be behind a door. */
  if (!(lifted & (1 << MW_ESSENTIAL_START | 1 << MW_ESSENTIAL_PINS)) ||
      mw_level_has_floor_fixtures (level))
    return;
  places = mw_reach_from (level, start, NULL);
  mw_grid_fill_mask (places, level->locks, FALSE);
  mw_level_mark_pins (level, places, FALSE);
  mw_grid_set (places, start, FALSE);
  mw_grid_set (places, level->details.end, FALSE);
  if (lifted >> MW_ESSENTIAL_PINS & 1)
    move_pins (level, places, random);
  cell = lifted >> MW_ESSENTIAL_START & 1 && !mw_grid_get (level->locks, start)
             ? draw_place (places, random)
             : MW_NO_CELL;
  if (mw_cell_is_set (cell)) {
    gboolean had_treat = mw_grid_get (level->treats, cell);

    mw_level_set (level, cell, MW_START);
    mw_grid_set (level->treats, start, had_treat);
  }
}
