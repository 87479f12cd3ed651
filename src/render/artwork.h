/* A level in a game's own tiles. It does not change once it is made, and is shared by reference. */
#pragma once

#include "core/grid.h"
#include "render/palette.h"

/* The top bits of a tile's number, as Tiled has them. The diagonal flip comes first. */
#define MW_TILE_FLIPS_ACROSS 0x80000000U
#define MW_TILE_FLIPS_DOWN 0x40000000U
#define MW_TILE_FLIPS_DIAGONALLY 0x20000000U
#define MW_TILE_NUMBER 0x0fffffffU

typedef struct {
  cairo_surface_t *surface;
  /* In cells. It stands on the bottom left corner of its own, shifted by x and y. */
  double width;
  double height;
  double x;
  double y;
} MwTilePicture;

void mw_tile_picture_free (gpointer picture);

typedef struct {
  /* Row by row. */
  guint32 *tiles;
  double opacity;
} MwArtLayer;

typedef struct {
  MwRect bounds;
  MwColour background;
  /* Of MwArtLayer, from the bottom. */
  GArray *layers;
  /* The cells whose tiles are a guess. */
  MwGrid *guessed;
  /* What the tiles leave out is drawn as usual, in the palette that stands out from them. */
  gboolean shows_walls;
  gboolean shows_treats;
  gboolean is_dark;
  /* How many cells a picture can reach beyond its own. */
  int reach;
  /*< private >*/
  GHashTable *pictures;
} MwArtwork;

MwArtwork *mw_artwork_new (int rows, int cols);
MwArtwork *mw_artwork_ref (MwArtwork *self);
void mw_artwork_unref (MwArtwork *self);
gboolean mw_artwork_has_picture (const MwArtwork *self, guint32 number);
void mw_artwork_add_picture (MwArtwork *self, guint32 number, const MwTilePicture *picture);

/* Draws the @cells, with the first at the origin. */
void mw_artwork_draw (const MwArtwork *self, cairo_t *cr, int size, MwRect cells);
/* Whether it is dark where there are no @walls. */
gboolean mw_artwork_measure_darkness (const MwArtwork *self, const MwGrid *walls);
/* The MwRects of cells that look different in @other; or NULL for all. Either may be NULL. */
GArray *mw_artwork_diff (const MwArtwork *self, const MwArtwork *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwArtwork, mw_artwork_unref)
