#include "app/tiles.h"

#define TILE 128

/* A view with more cells than this is drawn over several frames if it has to be. */
#define CELLS_IN_ONE_FRAME 400000
#define FRAME_BUDGET_US 5000

typedef struct {
  GdkTexture *texture;
  gboolean is_current;
} Tile;

struct MwTiles {
  MwScale scale;
  /* The tiles that are kept, counted in tiles: those in view. */
  MwRect kept;
  Tile *tiles;
};

static Tile *
tile_at (const MwTiles *self, int row, int col)
{
  return &self->tiles[(row - self->kept.row) * self->kept.cols + col - self->kept.col];
}

static void
keep (MwTiles *self, MwScale scale, MwRect wanted)
{
  MwTiles old = *self;
  gboolean same_scale = scale.pixels == old.scale.pixels && scale.cells == old.scale.cells;

  *self = (MwTiles){ scale, wanted, g_new0 (Tile, (gsize) wanted.rows * wanted.cols + 1) };
  for (int row = old.kept.row; row < old.kept.row + old.kept.rows; row++) {
    for (int col = old.kept.col; col < old.kept.col + old.kept.cols; col++) {
      if (same_scale && mw_rect_contains (wanted, MW_CELL (row, col)))
        *tile_at (self, row, col) = *tile_at (&old, row, col);
      else
        g_clear_object (&tile_at (&old, row, col)->texture);
    }
  }
  g_free (old.tiles);
}

static GdkTexture *
render (const MwScene *scene, MwScale scale, MwRect area)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.cols, area.rows);
  cairo_t *cr = cairo_create (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;

  mw_scene_draw (scene, cr, scale, area);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * area.rows,
                                       (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (area.cols, area.rows, GDK_MEMORY_DEFAULT, pixels, stride);
}

MwTiles *
mw_tiles_new (void)
{
  return g_new0 (MwTiles, 1);
}

void
mw_tiles_free (MwTiles *self)
{
  keep (self, self->scale, (MwRect){ 0 });
  g_free (self->tiles);
  g_free (self);
}

void
mw_tiles_invalidate (MwTiles *self, const GArray *rects)
{
  for (guint i = 0; !mw_rect_is_empty (self->kept) && i < (rects != NULL ? rects->len : 1); i++) {
    MwRect touched = self->kept;

    if (rects != NULL) {
      /* A cell's corners are rounded according to its neighbours. */
      MwRect cells = mw_rect_intersect (mw_rect_grow (g_array_index (rects, MwRect, i), 1),
                                        (MwRect){ 0, 0, MW_MAX_SIDE, MW_MAX_SIDE });

      touched = mw_rect_intersect (
          touched, mw_rect_rescale (mw_scale_to_pixels (self->scale, cells), 1, TILE));
    }
    for (int row = touched.row; row < touched.row + touched.rows; row++)
      for (int col = touched.col; col < touched.col + touched.cols; col++)
        tile_at (self, row, col)->is_current = FALSE;
  }
}

gboolean
mw_tiles_snapshot (MwTiles *self, GtkSnapshot *snapshot, const MwScene *scene,
                   const MwViewport *viewport)
{
  MwRect extent = mw_scale_to_pixels (viewport->scale, viewport->level);
  MwRect visible = mw_rect_intersect (
      extent, (MwRect){ viewport->y, viewport->x, viewport->height, viewport->width });
  MwRect cells = mw_scale_to_cells (viewport->scale, visible);
  gint64 deadline = (gint64) cells.rows * cells.cols > CELLS_IN_ONE_FRAME
                        ? g_get_monotonic_time () + FRAME_BUDGET_US
                        : G_MAXINT64;
  gboolean is_complete = TRUE;

  keep (self, viewport->scale, mw_rect_rescale (visible, 1, TILE));
  for (int row = self->kept.row; row < self->kept.row + self->kept.rows; row++) {
    for (int col = self->kept.col; col < self->kept.col + self->kept.cols; col++) {
      MwRect area = mw_rect_intersect (extent, (MwRect){ row * TILE, col * TILE, TILE, TILE });
      Tile *tile = tile_at (self, row, col);

      if (!tile->is_current && g_get_monotonic_time () < deadline) {
        g_clear_object (&tile->texture);
        *tile = (Tile){ render (scene, self->scale, area), TRUE };
      }
      is_complete &= tile->is_current;
      if (tile->texture != NULL)
        gtk_snapshot_append_texture (snapshot, tile->texture,
                                     &GRAPHENE_RECT_INIT (area.col - viewport->x,
                                                          area.row - viewport->y, area.cols,
                                                          area.rows));
    }
  }
  return is_complete;
}
