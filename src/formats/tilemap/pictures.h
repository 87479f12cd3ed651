/* The pictures of a map's tiles. Each file is loaded once. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "core/grid.h"

typedef struct MwTilePictures MwTilePictures;

MwTilePictures *mw_tile_pictures_new (void);
void mw_tile_pictures_free (MwTilePictures *self);
/* That @area of the file, or all of it for an empty one. NULL if it is missing or huge. */
GdkPixbuf *mw_tile_pictures_cut (MwTilePictures *self, const char *path, MwRect area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTilePictures, mw_tile_pictures_free)
