/* The pictures of a map's tiles. Each file is loaded once. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "core/grid.h"

/* Where a tile's picture is: in the file at `path`, or in a `sheet` that the map itself holds. With
 * neither, it has none. */
typedef struct {
  char *path;
  GdkPixbuf *sheet;
  /* In pixels, or empty for all. */
  MwRect area;
  /* As in a GID. */
  guint32 flips;
} MwTileImage;

MwTileImage mw_tile_image_copy (const MwTileImage *self);
void mw_tile_image_clear (MwTileImage *self);

typedef struct MwTilePictures MwTilePictures;

MwTilePictures *mw_tile_pictures_new (void);
void mw_tile_pictures_free (MwTilePictures *self);
/* NULL if it has none, or its file is missing or huge. */
GdkPixbuf *mw_tile_pictures_cut (MwTilePictures *self, const MwTileImage *image);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTilePictures, mw_tile_pictures_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwTileImage, mw_tile_image_clear)
