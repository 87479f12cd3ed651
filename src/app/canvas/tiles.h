/* Keeps the picture of a level as tiles at device resolution, and redraws only what changed. */
#pragma once

#include <gtk/gtk.h>

#include "render/scene.h"
#include "render/viewport.h"

typedef struct MwTiles MwTiles;

MwTiles *mw_tiles_new (void);
void mw_tiles_free (MwTiles *self);

/* Marks the @rects (MwRects of cells) as changed, or with NULL everything. */
void mw_tiles_invalidate (MwTiles *self, const GArray *rects);

/* Appends the visible tiles, in device pixels. Returns FALSE if some are left for the next frame.
 */
gboolean mw_tiles_snapshot (MwTiles *self, GtkSnapshot *snapshot, const MwScene *scene,
                            const MwViewport *viewport, GskRenderer *renderer);
