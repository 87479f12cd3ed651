/* The shape of a level as its art sees it. */
#pragma once

#include "core/level.h"

typedef enum {
  MW_TERRAIN_FLOOR,
  MW_TERRAIN_WALL,
  MW_TERRAIN_OUTSIDE,
  /* Floor that the player cannot reach, such as the space beside a tunnel. */
  MW_TERRAIN_VOID,
  MW_TERRAIN_GATE,
} MwTerrainKind;

/* The kinds of a cell's neighbours, clockwise from the top as in Tiled, and then its own. */
typedef guint32 MwShape;

#define MW_SHAPE_CENTRE 8

/* Free it with g_free(). */
typedef struct {
  int rows;
  int cols;
  guint8 kinds[];
} MwTerrain;

/* The caller fills it in. */
MwTerrain *mw_terrain_new (int rows, int cols);
/* What the player could reach in @earlier, which may be NULL and has since moved by @shift, does
 * not become void by being shut off. */
MwTerrain *mw_terrain_of (const MwLevel *level, const MwTerrain *earlier, MwCell shift);
MwShape mw_terrain_get_shape (const MwTerrain *self, MwCell cell);

static inline MwTerrainKind
mw_shape_get (MwShape self, int place)
{
  return self >> 3 * place & 7;
}
