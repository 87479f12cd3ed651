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
  /* Floor that is only the inside of a thick wall. To the cells around it, it is wall. */
  MW_TERRAIN_INSIDE,
} MwTerrainKind;

/* The kinds of a cell's neighbours, clockwise from the top as in Tiled, and then its own. */
typedef guint32 MwShape;

#define MW_SHAPE_CENTRE 8
/* A wall with nothing but wall around it. Each octal digit is one place. */
#define MW_SHAPE_BURIED 0111111111U

static inline gboolean
mw_level_is_buried (const MwLevel *level, MwCell cell)
{
  return mw_grid_count_in (level->walls, mw_rect_around (cell, 1)) == 9;
}

/* The steps to the places of a shape. */
extern const MwCell mw_shape_steps[MW_SHAPE_CENTRE + 1];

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

/* A corner shows only between two sides that are like the cell itself. The others become floor. */
MwShape mw_shape_drop_hidden_corners (MwShape self);

static inline gboolean
mw_shape_is_solid (MwShape self, int place)
{
  return mw_shape_get (self, place) == MW_TERRAIN_WALL ||
         mw_shape_get (self, place) == MW_TERRAIN_OUTSIDE;
}

/* What a game's file shows of how it uses its values. */
typedef struct {
  /* The cells whose values mean something that the level does not show, such as lava. */
  MwGrid *meaningful;
  /* Whether the art of these cells goes by their shapes, so that a new shape would be a guess. */
  gboolean has_shaped_walls;
  gboolean has_shaped_floor;
  /* Whether it stores rooms with a wall on each side. Their cells have an odd row and column. Walls
   * can then come and go only between two rooms, and treats lie only in rooms. */
  gboolean has_rooms;
} MwArtUse;

MwArtUse *mw_art_use_new (int rows, int cols);
void mw_art_use_free (MwArtUse *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwArtUse, mw_art_use_free)
