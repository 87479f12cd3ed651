/* What a designer asks for, and one first attempt at it. */
#pragma once

#include "core/symmetry.h"
#include "generate/essentials.h"
#include "generate/framing.h"
#include "generate/generator.h"
#include "generate/target-search.h"
#include "solve/chase/game-options.h"

typedef struct {
  const MwGenerator *generator;
  int rows;
  int cols;
  guint64 seed;
  int braid;
  MwSymmetry symmetry;
  /* Negative for the generator's own, or with `from` as dense as they were. */
  int treats;
  MwTarget target;
  /* The level to make variants of, or NULL. Its size, markers, pins, mechanisms, properties and
   * locked cells stay. */
  const MwLevel *from;
  /* More cells that stay, without being locked in the result; or NULL. */
  const MwGrid *keep;
  /* A bit for each MwEssential that need not stay. */
  guint lifted;
  /* What the game's file shows about that level, or NULL. */
  const MwArtUse *art;
  int similarity;
  int count;
  gboolean ramp;
  /* The size that a ramp grows to, or 0 for none. */
  int last_rows;
  int last_cols;
  /* Doors that must be opened. */
  int keys;
  /* For a generator that has tunnels. */
  gboolean has_tunnel_count;
  int tunnels;
  /* The game options of the project that the levels are for, or NULL. */
  const MwGameOptions *project;
  /* By MwGameOption: what a ramp's first level gets as `low`, and its last as `high`. */
  MwRange varied[MW_N_GAME_OPTIONS];
  /* For new levels. */
  MwFraming framing;

  /* Set by the batch for a generator that is MW_GENERATOR_ALIKE. */
  const MwLikeness *likeness;
  gboolean is_loose;
  /* Changes to make on top of what that draws, once its best layouts have all been had. */
  int n_extra_changes;
} MwRecipe;

/* A level that meets all of the recipe but its target, as far as the kept cells allow. The kept
 * cells are locked in it. A level to make variants of must have been prepared: see source.h. */
MwLevel *mw_recipe_generate (const MwRecipe *self, MwRandom *random);

/* The novelty of a level in which only treats or markers have moved. Each wall that differs adds 1.
 */
#define MW_SAME_WALLS 1

/* The novelty that its levels should have. */
int mw_recipe_get_spacing (const MwRecipe *self);
/* That of the @level against the nearest of the source and the @others, up to the spacing. It is 0
 * only for a repeat. Any of the others may be without a level. */
int mw_recipe_measure_novelty (const MwRecipe *self, const MwLevel *level,
                               const MwCandidate *others, int n_others);

/* Whether each level of a ramp is made for its place, so that sorting would spoil it. */
gboolean mw_recipe_fixes_order (const MwRecipe *self);
/* Gives the @level the varied game options of that @place in the ramp. */
void mw_recipe_vary_game (const MwRecipe *self, MwLevel *level, int place);
