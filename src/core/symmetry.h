/* The symmetry that a level is drawn with, kept in its "symmetry" property. */
#pragma once

#include "core/level.h"

typedef enum {
  MW_ASYMMETRIC,
  MW_LEFT_RIGHT,
  MW_TOP_BOTTOM,
  MW_BOTH_WAYS,
  MW_HALF_TURN,
  MW_N_SYMMETRIES
} MwSymmetry;

#define MW_MAX_IMAGES 4

MwSymmetry mw_symmetry_of (const MwLevel *level);
void mw_symmetry_assign (MwLevel *level, MwSymmetry symmetry);

/* Fills @images with @rect and then its reflections in a level of these @bounds. Returns how many.
 */
int mw_symmetry_reflect (MwSymmetry symmetry, MwRect bounds, MwRect rect,
                         MwRect images[MW_MAX_IMAGES]);

/* The same for a cell, leaving out repeats. */
int mw_symmetry_reflect_cell (MwSymmetry symmetry, MwRect bounds, MwCell cell,
                              MwCell images[MW_MAX_IMAGES]);

/* Sets the reflections of every set cell. */
void mw_symmetry_spread (MwSymmetry symmetry, MwGrid *cells);

/* Which way an arrow points in that one of the images that mw_symmetry_reflect() gives. */
MwDirection mw_symmetry_reflect_direction (MwSymmetry symmetry, int image, MwDirection direction);
