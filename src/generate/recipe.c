#include "generate/recipe.h"

#include <math.h>

#include "core/flood.h"
#include "core/movement.h"
#include "core/transform.h"
#include "generate/boards/board.h"
#include "generate/boards/playfield.h"
#include "generate/doors.h"
#include "generate/mechanisms.h"
#include "generate/reshaping.h"
#include "solve/chase/arena.h"
#include "solve/judging/house-rules.h"
#include "solve/judging/verdict.h"
#include "solve/search/distances.h"
#include "solve/search/reach.h"

/* Two unrelated mazes differ in about this share of their cells. */
#define ALL_NEW_PERCENT 22

/* Drifting costs a search for each change, so larger levels take patches of a new maze instead. */
#define LARGEST_DRIFT 6000
#define PATCH 6

static int
count_free_floor (const MwLevel *level, const MwGrid *kept)
{
  return level->rows * level->cols - mw_grid_count (kept) -
         (mw_grid_count (level->walls) - mw_grid_count_shared (level->walls, kept));
}

/* Gives each reflection of these cells the wall or floor that the cell has, unless it is one of
 * them. */
static void
reflect_cells (MwLevel *level, const MwGrid *cells, const MwGrid *fixed)
{
  MwSymmetry symmetry = mw_symmetry_of (level);
  MwCell images[MW_MAX_IMAGES];

  for (MwCell cell = MW_NO_CELL; symmetry != MW_ASYMMETRIC && mw_grid_next (cells, &cell);)
    for (int i = mw_symmetry_reflect_cell (symmetry, mw_level_bounds (level), cell, images) - 1;
         i > 0; i--)
      if (!mw_grid_get (fixed, images[i]))
        mw_grid_set (level->walls, images[i], mw_grid_get (level->walls, cell));
}

/* Markers and pins need floor, on both sides of a mirror. */
static void
clear_standing_room (MwLevel *level)
{
  g_autoptr (MwGrid) cells = mw_grid_new (level->rows, level->cols);
  g_autoptr (MwGrid) treats = mw_grid_copy (level->treats);

  mw_grid_set (cells, level->details.start, TRUE);
  mw_grid_set (cells, level->details.end, TRUE);
  mw_level_mark_pins (level, cells, TRUE);
  mw_grid_fill_mask (level->treats, cells, FALSE);
  mw_grid_copy_masked (level->treats, treats, level->locks);
  mw_symmetry_spread (mw_symmetry_of (level), cells);
  mw_grid_fill_mask (cells, level->locks, FALSE);
  mw_grid_fill_mask (level->walls, cells, FALSE);
  mw_level_tidy (level);
}

static MwGrid *
choose_patches (const MwLevel *level, int percent, MwRandom *random)
{
  MwGrid *patches = mw_grid_new (level->rows, level->cols);
  int across = (level->cols + PATCH - 1) / PATCH;
  int n_left = across * ((level->rows + PATCH - 1) / PATCH);

  for (int i = 0, wanted = MAX ((int) ((gint64) n_left * percent / 100), 1); n_left > 0;
       i++, n_left--) {
    if (mw_random_below (random, n_left) >= wanted)
      continue;
    mw_grid_fill (patches, (MwRect){ i / across * PATCH, i % across * PATCH, PATCH, PATCH }, TRUE);
    wanted--;
  }
  mw_symmetry_spread (mw_symmetry_of (level), patches);
  return patches;
}

static void
keep_border (MwGrid *renewed)
{
  for (int side = 0; side < 2; side++) {
    mw_grid_fill (renewed, (MwRect){ side * (renewed->rows - 1), 0, 1, renewed->cols }, FALSE);
    mw_grid_fill (renewed, (MwRect){ 0, side * (renewed->cols - 1), renewed->rows, 1 }, FALSE);
  }
}

static int
count_wanted_changes (const MwRecipe *self, const MwLevel *level)
{
  int n_free = level->rows * level->cols - mw_grid_count (level->locks);

  return MAX (n_free / 100 * ALL_NEW_PERCENT * (100 - self->similarity) / 100, 2);
}

/* Lays the fresh maze into the original, wherever that may change. */
static void
renew (const MwRecipe *self, MwLevel *level, const MwLevel *fresh, MwRandom *random)
{
  int wanted = count_wanted_changes (self, level);
  g_autoptr (MwGrid) renewed = NULL;

  if (self->similarity > 0 && level->rows * level->cols <= LARGEST_DRIFT &&
      2 * mw_target_search_drift (level, NULL, wanted, random) >= wanted)
    return;
  renewed = choose_patches (level, 100 - self->similarity, random);
  mw_grid_fill_mask (renewed, level->locks, FALSE);
  /* Noise has no border of its own to put in place of the designer's. */
  if ((self->generator->flags & MW_GENERATOR_NOISE) != 0 &&
      mw_level_get_property (level, "rules") != NULL)
    keep_border (renewed);
  mw_grid_copy_masked (level->walls, fresh->walls, renewed);
  mw_grid_copy_masked (level->treats, fresh->treats, renewed);
}

static MwLevel *
vary (const MwRecipe *self, const MwLevel *fresh, MwRandom *random)
{
  MwLevel *level = mw_level_copy (self->from);

  mw_symmetry_assign (level, mw_symmetry_of (fresh));
  renew (self, level, fresh, random);
  if (mw_symmetry_of (level) != mw_symmetry_of (self->from))
    mw_reshape_make_symmetric (level);
  reflect_cells (level, level->locks, level->locks);
  return level;
}

static void
place_treats (const MwRecipe *self, MwLevel *level, gboolean is_solvable, MwRandom *random)
{
  gboolean is_board = (self->generator->flags & MW_GENERATOR_BOARD) != 0;
  int count = self->treats;

  if (self->from != NULL && count < 0) {
    int kept = mw_grid_count_shared (self->from->treats, level->locks);
    gint64 loose = mw_grid_count (self->from->treats) - kept;
    int floor_before = MAX (count_free_floor (self->from, level->locks), 1);

    /* An arcade board's corridors come with their treats. */
    if (is_board && 2 * loose > floor_before)
      return;
    count = kept + (int) MAX ((loose * count_free_floor (level, level->locks) + floor_before / 2) /
                                  floor_before,
                              loose > 0);
  }
  if (count < 0)
    return;
  /* Pellets are treats too, and give way last. */
  if (self->from == NULL && count < mw_grid_count_shared (level->treats, level->locks))
    mw_grid_fill (level->treats, mw_level_bounds (level), FALSE);
  if (self->from != NULL && self->similarity == 0 && !is_board)
    mw_reshape_count_treats (level, 0, FALSE, random);
  mw_reshape_count_treats (level, count, is_solvable, random);
}

static gboolean
is_dotted_alike (const MwRecipe *self)
{
  return self->likeness != NULL && mw_likeness_is_dotted (self->likeness);
}

/* Many games store a board's tunnel as a teleporter at each blind end, which makes no puzzle of it.
 */
static gboolean
has_only_tunnels (const MwLevel *level)
{
  const MwFixtures *fixtures = level->details.fixtures;

  for (int i = 0; i < fixtures->count; i++)
    if (mw_fixture_get_ground (&fixtures->items[i]) != MW_ON_WALL &&
        (!mw_fixture_takes (&fixtures->items[i], MW_TAKES_PARTNER) ||
         mw_level_count_ways (level, fixtures->items[i].cell) > 2))
      return FALSE;
  return TRUE;
}

/* A fresh maze would hardly ever put each key before its door, so a puzzle only drifts. */
static gboolean
is_working_puzzle (const MwRecipe *self)
{
  const MwLevel *level = self->from;
  MwVerdict verdict;

  if (level == NULL || !mw_level_has_floor_fixtures (level) ||
      level->rows * level->cols > LARGEST_DRIFT ||
      (is_dotted_alike (self) && has_only_tunnels (level)))
    return FALSE;
  verdict = mw_verdict_compute (level, NULL, NULL);
  return mw_verdict_get_status (&verdict) == MW_SOLVABLE;
}

static MwLevel *
vary_puzzle (const MwRecipe *self, MwRandom *random)
{
  MwLevel *level = mw_level_copy (self->from);

  mw_target_search_drift (level, self->likeness, count_wanted_changes (self, level), random);
  mw_reshape_braid (level, NULL, self->braid, random);
  /* Dots come and go with their corridors. */
  if (self->treats >= 0 || !is_dotted_alike (self))
    mw_reshape_count_treats (
        level, self->treats >= 0 ? self->treats : mw_grid_count (self->from->treats), TRUE, random);
  return level;
}

static MwLevel *
draw_fresh (const MwRecipe *self, MwSymmetry symmetry, MwRandom *random)
{
  MwBoardOptions options = self->generator->board;

  if (!(self->generator->flags & MW_GENERATOR_BOARD))
    return mw_generator_run (self->generator, self->rows, self->cols, symmetry != MW_ASYMMETRIC,
                             mw_random_next (random));
  if (self->from != NULL)
    return mw_board_draw_around (self->from, random);
  options.n_tunnels = self->has_tunnel_count ? self->tunnels : options.n_tunnels;
  options.is_rotated = symmetry == MW_HALF_TURN;
  return mw_board_draw (self->rows, self->cols, options, random);
}

/* A board that was asked for without treats needs something to finish on. */
static void
add_furthest_end (MwLevel *level)
{
  g_autoptr (MwGraph) graph = mw_graph_new_for_walls (level->walls);
  g_autoptr (MwDistances) from_start = mw_distances_from (graph, level->details.start);

  for (int i = from_start->n_reached - 1; i > 0 && !mw_cell_is_set (level->details.end); i--) {
    MwCell cell = mw_graph_get_cell (graph, from_start->order[i]);

    if (mw_level_get_pin (level, cell) == NULL && mw_level_get_fixture (level, cell) == NULL &&
        !mw_grid_get (level->locks, cell))
      mw_level_set (level, cell, MW_END);
  }
}

static void
add_doors (const MwRecipe *self, MwLevel *level, const MwGrid *openings, MwRandom *random)
{
  if (mw_verdict_compute (level, NULL, NULL).end_reachable)
    mw_doors_add (level, self->keys, openings, self->braid, random);
}

static MwLevel *
generate_from_fresh (const MwRecipe *self, MwRandom *random)
{
  MwSymmetry symmetry = self->symmetry == MW_ASYMMETRIC && self->from != NULL
                            ? mw_symmetry_of (self->from)
                            : self->symmetry;
  g_autoptr (MwLevel) fresh = draw_fresh (self, symmetry, random);
  gboolean is_reshaped = symmetry != MW_ASYMMETRIC && symmetry != mw_symmetry_of (fresh);
  gboolean must_solve = !(self->generator->flags & MW_GENERATOR_NOISE) || self->from != NULL ||
                        self->target.difficulty.is_set || self->target.steps.is_set;
  g_autoptr (MwGrid) doors =
      self->generator->carve != NULL
          ? mw_room_grid_list_doors (self->rows, self->cols, symmetry != MW_ASYMMETRIC)
          : NULL;
  gboolean has_no_dead_ends = (self->generator->flags & MW_GENERATOR_BOARD) != 0;
  MwLevel *level;

  if (is_reshaped) {
    mw_symmetry_assign (fresh, symmetry);
    mw_level_make_symmetric (fresh);
  }
  /* Its own markers have kept floor on one side only, and will not be the variant's. */
  if (self->from != NULL && is_reshaped)
    clear_standing_room (fresh);
  level = self->from != NULL ? vary (self, fresh, random) : g_steal_pointer (&fresh);
  if (self->from != NULL && mw_rule_is_on (level, MW_NO_OPEN_AREAS))
    mw_reshape_narrow (level);
  if (self->from != NULL || is_reshaped || (self->generator->flags & MW_GENERATOR_NOISE) != 0) {
    clear_standing_room (level);
    if (must_solve && mw_cell_is_set (level->details.start))
      mw_reshape_connect (level, doors, random);
  }
  if (self->from == NULL)
    mw_framing_apply (&self->framing, level, doors, random);
  if (mw_rule_is_on (level, MW_NO_OPEN_AREAS))
    mw_reshape_narrow (level);
  mw_reshape_braid (level, doors,
                    has_no_dead_ends || mw_rule_is_on (level, MW_NO_DEAD_ENDS) ? 100
                    : self->keys > 0                                           ? 0
                                                                               : self->braid,
                    random);

  if (self->keys > 0)
    add_doors (self, level, doors, random);
  if (self->keys > 0 || (self->generator->flags & MW_GENERATOR_BOARD)) {
    mw_level_set_property (level, "generator", self->generator->name);
    mw_mechanisms_lock (level);
  }
  place_treats (self, level, must_solve, random);
  if (self->treats == 0 && !mw_cell_is_set (level->details.end) &&
      mw_cell_is_set (level->details.start))
    add_furthest_end (level);
  return level;
}

static MwLevel *
generate_alike (const MwRecipe *self, MwRandom *random)
{
  MwLevel *level = mw_likeness_draw (self->likeness, self->similarity, random);

  for (int i = 0; i < self->n_extra_changes; i++)
    mw_likeness_mutate (self->likeness, level, random);
  if (self->keys > 0)
    add_doors (self, level, NULL, random);
  /* A file of rooms cannot take a treat just anywhere. */
  if (self->treats >= 0 &&
      (self->art == NULL || !self->art->has_rooms || self->treats < mw_grid_count (level->treats)))
    mw_reshape_count_treats (level, self->treats, TRUE, random);
  return level;
}

/* A board generator fills its whole level, and so is not shown the empty rows around a maze. */
static MwLevel *
generate_within_margins (const MwRecipe *self, MwRandom *random)
{
  MwRect box = self->from != NULL ? mw_playfield_find (self->from) : (MwRect){ 0 };
  g_autoptr (MwLevel) from = NULL;
  g_autoptr (MwLevel) variant = NULL;
  MwRecipe inner = *self;
  MwLevel *whole;

  if (box.rows < self->generator->min_side || mw_rect_is_empty (box))
    return generate_from_fresh (self, random);
  whole = mw_level_copy (self->from);
  inner.from = from = mw_level_reframe (whole, box, MW_FLOOR);
  inner.rows = box.rows;
  variant = generate_from_fresh (&inner, random);
  mw_playfield_replace (whole, box, variant);
  return whole;
}

MwLevel *
mw_recipe_generate (const MwRecipe *self, MwRandom *random)
{
  MwLevel *level = is_working_puzzle (self) ? vary_puzzle (self, random)
                   : self->likeness != NULL ? generate_alike (self, random)
                                            : generate_within_margins (self, random);

  mw_essentials_move (level, self->lifted, random);
  return level;
}

int
mw_recipe_get_spacing (const MwRecipe *self)
{
  if (self->likeness == NULL)
    return MW_SAME_WALLS + (self->from != NULL);
  return MW_SAME_WALLS + MAX (mw_likeness_get_spacing (self->likeness, self->similarity), 1);
}

/* It counts no further than @most, which is at least 1. */
static int
measure_distance (const MwLevel *level, const MwLevel *other, int most)
{
  if (other == NULL || other->rows != level->rows || other->cols != level->cols)
    return most;
  if (mw_grid_equal (other->walls, level->walls))
    return !mw_grid_equal (other->treats, level->treats) ||
           !mw_cell_equal (other->details.end, level->details.end) ||
           !mw_cell_equal (other->details.start, level->details.start);
  if (most == MW_SAME_WALLS)
    return most;
  return MIN (MW_SAME_WALLS + mw_grid_count (level->walls) + mw_grid_count (other->walls) -
                  2 * mw_grid_count_shared (level->walls, other->walls),
              most);
}

int
mw_recipe_measure_novelty (const MwRecipe *self, const MwLevel *level, const MwCandidate *others,
                           int n_others)
{
  int least = measure_distance (level, self->from, mw_recipe_get_spacing (self));

  for (int i = 0; i < n_others && least > 0; i++)
    least = measure_distance (level, others[i].level, least);
  return least;
}

gboolean
mw_recipe_fixes_order (const MwRecipe *self)
{
  gboolean is_fixed = self->last_rows > 0;

  for (MwGameOption option = 0; option < MW_N_GAME_OPTIONS; option++)
    is_fixed |= self->varied[option].is_set;
  return is_fixed;
}

void
mw_recipe_vary_game (const MwRecipe *self, MwLevel *level, int place)
{
  for (MwGameOption option = 0; option < MW_N_GAME_OPTIONS; option++) {
    MwRange range = self->varied[option];
    /* The game has whole percents of speed. For the others, tenths are fine enough. */
    double parts = mw_game_option_limits[option].is_whole || option == MW_GAME_GHOST_SPEED ? 1 : 10;
    double value = range.low + (range.high - range.low) * place / MAX (self->count - 1, 1);
    char text[G_ASCII_DTOSTR_BUF_SIZE];

    if (range.is_set)
      mw_level_set_game_option (
          level, option, g_ascii_formatd (text, sizeof text, "%g", round (value * parts) / parts));
  }
}
