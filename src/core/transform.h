/* Cutting, joining and turning levels. Markers and pins go with their cells. */
#pragma once

#include "core/level.h"

typedef enum {
  MW_FLIP_LEFT_RIGHT,
  MW_FLIP_TOP_BOTTOM,
  MW_TURN_RIGHT,
  MW_TURN_LEFT,
  MW_INVERT
} MwTransform;

/* The level as seen through @frame, which may reach outside: those cells are @outside, floor or
 * wall. */
MwLevel *mw_level_reframe (const MwLevel *self, MwRect frame, MwKind outside);

MwLevel *mw_level_transform (const MwLevel *self, MwTransform transform);

/* Leaves bare floor, without markers or pins. */
void mw_level_clear (MwLevel *self, MwRect rect);

/* Lays @piece over the level. It passes over a marker or a pin, unless it brings its own. */
void mw_level_stamp (MwLevel *self, const MwLevel *piece, MwCell corner);

/* Copies the walls, treats and pins of the top or left over their reflections. */
void mw_level_make_symmetric (MwLevel *self);
