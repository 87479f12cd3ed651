#include "generate/source.h"

#include <math.h>

#include "core/transform.h"
#include "generate/node-pins.h"
#include "generate/pen.h"
#include "generate/reshaping.h"
#include "solve/judging/house-rules.h"
#include "solve/layout/profile.h"
#include "solve/search/reach.h"

/* Of the cells inside the border that may change. A level with fewer walls has no kind yet. */
#define BLANK_PERCENT 6
/* In a game's finished level, so many show its kind. */
#define FEWEST_WALLS 4
/* Around a pen, thick walls fit into a smaller board in fewer ways than a campaign has levels. */
#define SMALLEST_BOARD (23 * 23)
#define NARROWEST_BOARD 21
/* Generators are tried on levels of at most so many cells a side. */
#define SAMPLE_SIDE 41
/* See mw_profile_measure_distance(). Two mazes of one generator are about 2 apart. */
#define NEAR_ENOUGH 4
/* Of the floor. The rest is for the start and the ghosts. */
#define ALL_DOTTED_PERCENT 95

/* Then it is no sketch, however open it is. */
static gboolean
is_played_in_game (const MwRecipe *self)
{
  return self->art != NULL && mw_grid_next (self->from->treats, &MW_NO_CELL) &&
         self->from->rows * self->from->cols <= MW_LARGEST_LIKENESS;
}

gboolean
mw_recipe_has_blank_source (const MwRecipe *self)
{
  g_autoptr (MwLevel) locked = mw_essentials_lock (self->from, self->art, 0);
  g_autoptr (MwGrid) free = mw_grid_new (locked->rows, locked->cols);
  int n_walls;

  mw_grid_fill (free, mw_rect_grow (mw_level_bounds (locked), -1), TRUE);
  mw_grid_fill_mask (free, locked->locks, FALSE);
  if (self->keep != NULL)
    mw_grid_fill_mask (free, self->keep, FALSE);
  n_walls = mw_grid_count_shared (free, locked->walls);
  if (is_played_in_game (self) && n_walls >= FEWEST_WALLS)
    return FALSE;
  return (gint64) n_walls * 100 <= (gint64) mw_grid_count (free) * BLANK_PERCENT;
}

/* How far a level of the @generator is from the @profile, once it has the @braid that suits best.
 * Each dead end that is opened makes one loop, and now and then ends another. */
static double
try_generator (const MwRecipe *self, const MwGenerator *generator, const MwProfile *profile,
               int *braid)
{
  int rows = MIN (self->from->rows, SAMPLE_SIDE);
  int cols = MIN (self->from->cols, SAMPLE_SIDE);
  g_autoptr (MwLevel) sample = mw_generator_run (generator, rows, cols, FALSE, 1);
  MwProfile own = mw_profile_of (sample);

  *braid = 0;
  if (generator->carve != NULL && profile->n_loops > 0) {
    g_autoptr (MwGrid) doors = mw_room_grid_list_doors (rows, cols, FALSE);
    double wanted = (double) profile->n_loops * own.n_floor / profile->n_floor;

    *braid = profile->n_dead_ends == 0
                 ? 100
                 : (int) MIN (lround (100 * wanted / MAX (own.n_dead_ends, 1)), 100);
    mw_reshape_braid (sample, doors, *braid, &(MwRandom){ 1 });
    own = mw_profile_of (sample);
  }
  return mw_profile_measure_distance (&own, profile);
}

/* The generator that made the level is taken if it is near enough. Else only the perfect mazes
 * count, unless there is no other choice. Returns how near it is. */
static double
choose_nearest (MwRecipe *self, const MwProfile *profile, gboolean takes_any)
{
  const MwGenerator *recorded =
      mw_generator_named (mw_level_get_property (self->from, "generator"));
  double nearest = INFINITY;

  for (const MwGenerator *generator = mw_generators; generator->name != NULL; generator++) {
    int braid;
    double distance;

    if ((generator->flags & (MW_GENERATOR_BLANK | MW_GENERATOR_ALIKE)) ||
        MIN (self->from->rows, self->from->cols) < generator->min_side ||
        (generator != recorded &&
         ((generator->flags & MW_GENERATOR_NOISE) || (!takes_any && generator->carve == NULL))))
      continue;
    distance = try_generator (self, generator, profile, &braid);
    /* Caves and rooms differ more among themselves. */
    if (generator == recorded && distance <= NEAR_ENOUGH * (generator->carve != NULL ? 1.5 : 5))
      distance = 0;
    if (distance >= nearest)
      continue;
    nearest = distance;
    self->generator = generator;
    self->braid = braid;
  }
  return nearest;
}

static gboolean
lies_on_room_grid (const MwLevel *level)
{
  g_auto (MwStyle) style = { 0 };

  mw_style_init (&style, level, NULL);
  return style.doors != NULL;
}

MwSourceLack
mw_recipe_find_lack (const MwRecipe *self)
{
  const MwLevel *level = self->from;

  if (level != NULL && !mw_cell_is_set (level->details.start))
    return MW_SOURCE_LACKS_START;
  if (level != NULL && !mw_cell_is_set (level->details.end) &&
      (self->treats >= 0 ? self->treats : mw_grid_count (level->treats)) == 0)
    return MW_SOURCE_LACKS_GOAL;
  return MW_SOURCE_IS_COMPLETE;
}

void
mw_recipe_choose_style (MwRecipe *self)
{
  const MwLevel *level = self->from;
  const MwGenerator *recorded = mw_generator_named (mw_level_get_property (level, "generator"));
  MwProfile profile = mw_profile_of (level);
  gboolean has_art =
      self->art != NULL && (self->art->has_shaped_walls || self->art->has_shaped_floor ||
                            (self->art->has_rooms && profile.n_treats > 0));

  self->braid = 0;
  self->generator = mw_generator_named ("backtracker");
  if (mw_recipe_has_blank_source (self)) {
    gboolean has_pen = !mw_rect_is_empty (mw_pen_find (level));

    if (has_pen && level->rows * level->cols >= SMALLEST_BOARD &&
        MIN (level->rows, level->cols) >= NARROWEST_BOARD)
      self->generator = mw_generator_named ("classic");
    /* A dead end is a trap for a player who is chased. */
    else if (has_pen || mw_level_has_ghosts (level))
      self->braid = 100;
    return;
  }
  if (level->rows * level->cols > MW_LARGEST_LIKENESS) {
    choose_nearest (self, &profile, TRUE);
    return;
  }
  /* A generator's own maze is as good as a copy of its statistics, and far quicker to come by. */
  if (!has_art && !mw_profile_is_dotted (&profile) &&
      choose_nearest (self, &profile, FALSE) <= NEAR_ENOUGH && self->braid == 0 &&
      (self->generator == recorded || lies_on_room_grid (level)))
    return;
  self->braid = 0;
  self->generator = mw_generator_named ("alike");
}

/* The likeness copies its example, so that has to be what the recipe asks for already. */
static void
make_exemplary (const MwRecipe *self, MwLevel *level)
{
  MwRandom random = { self->seed };
  g_autoptr (MwGrid) reach = NULL;
  g_autoptr (MwGrid) needed = NULL;

  if (self->symmetry != MW_ASYMMETRIC && self->symmetry != mw_profile_of (level).symmetry) {
    mw_symmetry_assign (level, self->symmetry);
    mw_reshape_make_symmetric (level);
  }
  reach = mw_reach_from (level, level->details.start, NULL);
  needed = mw_grid_copy (level->walls);
  mw_grid_fill_mask (needed, level->locks, TRUE);
  mw_grid_invert (needed);
  if (mw_grid_count_shared (needed, reach) < mw_grid_count (needed))
    mw_reshape_connect (level, NULL, &random);
  if (mw_rule_is_on (level, MW_NO_OPEN_AREAS))
    mw_reshape_narrow (level);
  mw_reshape_braid (level, NULL, mw_rule_is_on (level, MW_NO_DEAD_ENDS) ? 100 : self->braid,
                    &random);
}

MwLevel *
mw_recipe_prepare_source (const MwRecipe *self)
{
  g_autoptr (MwLevel) source = mw_level_copy (self->from);
  g_autoptr (MwGrid) idle = mw_reach_list_idle_treats (source);
  g_autoptr (MwGrid) dug = NULL;
  MwProfile profile;
  MwLevel *level;

  mw_grid_fill_mask (source->treats, idle, FALSE);
  if (self->keep != NULL)
    mw_grid_fill_mask (source->locks, self->keep, TRUE);
  level = mw_essentials_lock (source, self->art, self->lifted);
  mw_node_pins_remove (level);
  profile = mw_profile_of (level);
  /* A game's own file has no property to say that it is mirrored. */
  if (mw_symmetry_of (level) == MW_ASYMMETRIC && profile.is_exactly_symmetric &&
      profile.thickness > 0 && !mw_recipe_has_blank_source (self)) {
    g_autoptr (MwGrid) offenders = NULL;

    mw_symmetry_assign (level, profile.symmetry);
    offenders = mw_rule_find_offenders (level, MW_SYMMETRY_KEPT);
    if (mw_grid_next (offenders, &MW_NO_CELL))
      mw_symmetry_assign (level, MW_ASYMMETRIC);
  }
  if (!(self->generator->flags & MW_GENERATOR_ALIKE))
    return level;
  dug = mw_grid_copy (level->walls);
  make_exemplary (self, level);
  /* Such a game may have no value for bare floor. */
  mw_grid_fill_mask (dug, level->walls, FALSE);
  if (100 * profile.n_treats >= ALL_DOTTED_PERCENT * profile.n_floor)
    mw_grid_fill_mask (level->treats, dug, TRUE);
  return level;
}

MwLikeness *
mw_recipe_learn_source (const MwRecipe *self)
{
  g_autoptr (MwGrid) rooms = NULL;

  if (!(self->generator->flags & MW_GENERATOR_ALIKE))
    return NULL;
  rooms = mw_essential_find (MW_ESSENTIAL_ROOMS, self->from, NULL);
  return mw_likeness_new (self->from, rooms, self->art, self->treats, self->is_loose);
}
