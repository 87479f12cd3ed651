#include "app/canvas/tiles.h"

#define TILE 128

/* A level with more cells than this is drawn over several frames if it has to be. */
#define CELLS_IN_ONE_FRAME 300000
#define FRAME_BUDGET_US 2000

typedef struct {
  GskRenderNode *node;
  gboolean is_current;
} Tile;

struct MwTiles {
  MwScale scale;
  /* The tiles that are kept, counted in tiles: those in view. */
  MwRect kept;
  Tile *tiles;
  /* Where drawing ran out of time, so that constant change cannot starve the later tiles. */
  int resume_at;
};

static Tile *
tile_at (const MwTiles *self, int row, int col)
{
  return &self->tiles[(row - self->kept.row) * self->kept.cols + col - self->kept.col];
}

static MwRect
area_of (const MwTiles *self, int index)
{
  return (MwRect){ (self->kept.row + index / self->kept.cols) * TILE,
                   (self->kept.col + index % self->kept.cols) * TILE, TILE, TILE };
}

static void
keep (MwTiles *self, MwScale scale, MwRect wanted)
{
  MwTiles old = *self;
  gboolean same_scale = scale.pixels == old.scale.pixels && scale.cells == old.scale.cells;

  *self = (MwTiles){ scale, wanted, g_new0 (Tile, (gsize) wanted.rows * wanted.cols + 1),
                     old.resume_at };
  for (int row = old.kept.row; row < old.kept.row + old.kept.rows; row++) {
    for (int col = old.kept.col; col < old.kept.col + old.kept.cols; col++) {
      if (same_scale && mw_rect_contains (wanted, MW_CELL (row, col)))
        *tile_at (self, row, col) = *tile_at (&old, row, col);
      else
        g_clear_pointer (&tile_at (&old, row, col)->node, gsk_render_node_unref);
    }
  }
  g_free (old.tiles);
}

/* A GPU keeps a texture between frames. The cairo renderer would convert it again for each one. */
static GskRenderNode *
wrap (cairo_surface_t *surface, gboolean for_cairo)
{
  int width = cairo_image_surface_get_width (surface);
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GdkTexture) texture = NULL;
  g_autoptr (GBytes) pixels = NULL;

  if (for_cairo) {
    GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, width, height));
    cairo_t *cr = gsk_cairo_node_get_draw_context (node);

    cairo_set_source_surface (cr, surface, 0, 0);
    cairo_paint (cr);
    cairo_destroy (cr);
    return node;
  }
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy,
                                       cairo_surface_reference (surface));
  texture = gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
  return gsk_texture_node_new (texture, &GRAPHENE_RECT_INIT (0, 0, width, height));
}

static void
redraw (Tile *tile, const MwScene *scene, MwScale scale, MwRect area, gboolean for_cairo)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.cols, area.rows);
  cairo_t *cr = cairo_create (surface);

  mw_scene_draw (scene, cr, scale, area);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  g_clear_pointer (&tile->node, gsk_render_node_unref);
  *tile = (Tile){ wrap (surface, for_cairo), TRUE };
  cairo_surface_destroy (surface);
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
                   const MwViewport *viewport, GskRenderer *renderer)
{
  MwRect extent = mw_scale_to_pixels (viewport->scale, viewport->level);
  MwRect visible = mw_rect_intersect (
      extent, (MwRect){ viewport->y, viewport->x, viewport->height, viewport->width });

  gint64 deadline = viewport->level.rows * viewport->level.cols > CELLS_IN_ONE_FRAME
                        ? g_get_monotonic_time () + FRAME_BUDGET_US
                        : G_MAXINT64;
  gboolean is_complete = TRUE;
  int n_tiles;

  keep (self, viewport->scale, mw_rect_rescale (visible, 1, TILE));
  n_tiles = self->kept.rows * self->kept.cols;
  for (int i = 0; i < n_tiles && is_complete; i++) {
    int index = (self->resume_at + i) % n_tiles;

    if (self->tiles[index].is_current)
      continue;
    is_complete = g_get_monotonic_time () < deadline;
    if (is_complete)
      redraw (&self->tiles[index], scene, self->scale,
              mw_rect_intersect (extent, area_of (self, index)), GSK_IS_CAIRO_RENDERER (renderer));
    else
      self->resume_at = index;
  }
  for (int i = 0; i < n_tiles; i++) {
    if (self->tiles[i].node == NULL)
      continue;
    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (area_of (self, i).col - viewport->x,
                                                            area_of (self, i).row - viewport->y));
    gtk_snapshot_append_node (snapshot, self->tiles[i].node);
    gtk_snapshot_restore (snapshot);
  }
  return is_complete;
}
