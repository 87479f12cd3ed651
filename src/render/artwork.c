#include "render/artwork.h"

#include <math.h>

/* Larger pictures, such as backdrops, are cut off, so that a view need not look far for them. */
#define LONGEST_REACH 8
/* The side of the corner that stands for the whole, in cells. */
#define SAMPLED_SIDE 64
#define MOST_RECTS 512

static void
layer_clear (gpointer layer)
{
  g_free (((MwArtLayer *) layer)->tiles);
}

void
mw_tile_picture_free (gpointer picture)
{
  cairo_surface_destroy (((MwTilePicture *) picture)->surface);
  g_free (picture);
}

static void
clear (gpointer data)
{
  MwArtwork *self = data;

  g_array_unref (self->layers);
  mw_grid_free (self->guessed);
  g_hash_table_unref (self->pictures);
}

static void
draw_tile (const MwArtwork *self, cairo_t *cr, guint32 tile, double opacity, int size, MwCell at)
{
  const MwTilePicture *picture =
      g_hash_table_lookup (self->pictures, GUINT_TO_POINTER (tile & MW_TILE_NUMBER));
  MwRect box;
  int width;

  if (picture == NULL)
    return;
  width = cairo_image_surface_get_width (picture->surface);
  /* On whole pixels, so that no seams show. */
  box = (MwRect){ (int) round ((at.row + 1 - picture->height + picture->y) * size),
                  (int) round ((at.col + picture->x) * size),
                  (int) fmax (round (picture->height * size), 1),
                  (int) fmax (round (picture->width * size), 1) };
  cairo_save (cr);
  cairo_rectangle (cr, box.col, box.row, box.cols, box.rows);
  cairo_clip (cr);
  cairo_translate (cr, box.col + box.cols / 2.0, box.row + box.rows / 2.0);
  cairo_scale (cr, tile & MW_TILE_FLIPS_ACROSS ? -box.cols : box.cols,
               tile & MW_TILE_FLIPS_DOWN ? -box.rows : box.rows);
  if (tile & MW_TILE_FLIPS_DIAGONALLY)
    cairo_transform (cr, &(cairo_matrix_t){ 0, 1, 1, 0, 0, 0 });
  cairo_translate (cr, -0.5, -0.5);
  cairo_scale (cr, 1.0 / width, 1.0 / cairo_image_surface_get_height (picture->surface));
  cairo_set_source_surface (cr, picture->surface, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            box.cols >= width ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_paint_with_alpha (cr, opacity);
  cairo_restore (cr);
}

static gboolean
is_alike (const MwArtwork *self, const MwArtwork *other, MwCell cell)
{
  gsize index = (gsize) cell.row * self->bounds.cols + cell.col;

  for (guint i = 0; i < self->layers->len; i++)
    if (g_array_index (self->layers, MwArtLayer, i).tiles[index] !=
        g_array_index (other->layers, MwArtLayer, i).tiles[index])
      return FALSE;
  return mw_grid_get (self->guessed, cell) == mw_grid_get (other->guessed, cell);
}

MwArtwork *
mw_artwork_new (int rows, int cols)
{
  MwArtwork *self = g_atomic_rc_box_new0 (MwArtwork);

  self->bounds = (MwRect){ 0, 0, rows, cols };
  self->layers = g_array_new (FALSE, FALSE, sizeof (MwArtLayer));
  self->guessed = mw_grid_new (rows, cols);
  self->pictures = g_hash_table_new_full (NULL, NULL, NULL, mw_tile_picture_free);
  g_array_set_clear_func (self->layers, layer_clear);
  return self;
}

MwArtwork *
mw_artwork_ref (MwArtwork *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
mw_artwork_unref (MwArtwork *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
mw_artwork_has_picture (const MwArtwork *self, guint32 number)
{
  return g_hash_table_contains (self->pictures, GUINT_TO_POINTER (number));
}

void
mw_artwork_add_picture (MwArtwork *self, guint32 number, const MwTilePicture *picture)
{
  double beyond =
      fmax (picture->width + fabs (picture->x), picture->height + fabs (picture->y)) - 1;

  cairo_surface_reference (picture->surface);
  g_hash_table_insert (self->pictures, GUINT_TO_POINTER (number),
                       g_memdup2 (picture, sizeof *picture));
  self->reach = (int) fmin (fmax (self->reach, ceil (beyond)), LONGEST_REACH);
}

void
mw_artwork_draw (const MwArtwork *self, cairo_t *cr, int size, MwRect cells)
{
  MwRect near = mw_rect_intersect (mw_rect_grow (cells, self->reach), self->bounds);

  mw_colour_use (cr, self->background, 1);
  cairo_paint (cr);
  for (guint i = 0; i < self->layers->len; i++) {
    const MwArtLayer *layer = &g_array_index (self->layers, MwArtLayer, i);

    for (int row = near.row; row < near.row + near.rows; row++)
      for (int col = near.col; col < near.col + near.cols; col++)
        draw_tile (self, cr, layer->tiles[(gsize) row * self->bounds.cols + col], layer->opacity,
                   size, MW_CELL (row - cells.row, col - cells.col));
  }
}

gboolean
mw_artwork_measure_darkness (const MwArtwork *self, const MwGrid *walls)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, SAMPLED_SIDE, SAMPLED_SIDE);
  cairo_t *cr = cairo_create (surface);
  MwRect cells = mw_rect_intersect (self->bounds, (MwRect){ 0, 0, SAMPLED_SIDE, SAMPLED_SIDE });
  const MwColour *pixels = (const void *) cairo_image_surface_get_data (surface);
  int lead_of_light = 0;

  mw_artwork_draw (self, cr, 1, cells);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  for (int row = 0; row < cells.rows; row++)
    for (int col = 0; col < cells.cols; col++)
      if (!mw_grid_get (walls, MW_CELL (row, col)))
        lead_of_light += (int) (pixels[row * SAMPLED_SIDE + col] >> 8 & 0xff) - 0x80;
  cairo_surface_destroy (surface);
  return lead_of_light < 0;
}

GArray *
mw_artwork_diff (const MwArtwork *self, const MwArtwork *other)
{
  g_autoptr (GArray) rects = g_array_new (FALSE, FALSE, sizeof (MwRect));

  if (self == NULL || other == NULL || self->bounds.rows != other->bounds.rows ||
      self->bounds.cols != other->bounds.cols || self->layers->len != other->layers->len)
    return NULL;
  for (int i = 0; i < self->bounds.rows * self->bounds.cols && rects->len < MOST_RECTS; i++) {
    MwCell cell = MW_CELL (i / self->bounds.cols, i % self->bounds.cols);
    MwRect rect = mw_rect_grow (mw_rect_spanning (cell, cell), MAX (self->reach, other->reach));

    if (!is_alike (self, other, cell))
      g_array_append_val (rects, rect);
  }
  return rects->len < MOST_RECTS ? g_steal_pointer (&rects) : NULL;
}
