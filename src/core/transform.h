/* Cutting, joining and turning levels. Markers, pins and fixtures go with their cells. */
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

/* A piece to stamp elsewhere. Unlike a frame, it keeps a teleporter whose partner stays behind. */
MwLevel *mw_level_cut (const MwLevel *self, MwRect rect);
MwLevel *mw_level_transform (const MwLevel *self, MwTransform transform);

/* Leaves bare floor, without markers, pins or fixtures. */
void mw_level_clear (MwLevel *self, MwRect rect);

/* Lays @piece over the level. It passes over a marker, a pin or a fixture, unless it brings its
 * own. */
void mw_level_stamp (MwLevel *self, const MwLevel *piece, MwCell corner);

/* Copies the walls, treats, pins and fixtures of the top or left over their reflections. */
void mw_level_make_symmetric (MwLevel *self);
