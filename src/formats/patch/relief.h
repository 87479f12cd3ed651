/* The shape of a level as its art sees it. */
#pragma once

#include "core/level.h"

typedef enum {
  MW_RELIEF_FLOOR,
  MW_RELIEF_WALL,
  MW_RELIEF_OUTSIDE,
  /* Floor that the player cannot reach, such as the space beside a tunnel. */
  MW_RELIEF_VOID,
  MW_RELIEF_GATE,
} MwReliefState;

/* The states of a cell's neighbours, clockwise from the top as in Tiled, and then its own. */
typedef guint32 MwShape;

#define MW_SHAPE_CENTRE 8

typedef struct {
  int rows;
  int cols;
  guint8 states[];
} MwRelief;

/* What the player could reach in @earlier, which may be NULL, does not become void by being shut
 * off. Free it with g_free(). */
MwRelief *mw_relief_new (const MwLevel *level, const MwRelief *earlier);
MwShape mw_relief_get_shape (const MwRelief *self, MwCell cell);

static inline MwReliefState
mw_shape_get (MwShape self, int place)
{
  return self >> 3 * place & 7;
}
