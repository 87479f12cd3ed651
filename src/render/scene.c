#include "render/scene.h"

#include <math.h>

#include "render/ground.h"
#include "render/shapes.h"
#include "render/symbols.h"

/* In pixels to a cell. Smaller tiles would be a blur. */
#define ART_FROM 4

/* @under and the result are premultiplied, with their alpha in the top byte. */
static MwColour
lay_over (MwColour under, MwColour colour, guint amount)
{
  return mw_colour_mix (under >> 24, 0xff, amount) << 24 | mw_colour_mix (under, colour, amount);
}

/* The ground for over a game's art, which is clear wherever it has nothing to add. Heat is laid on
 * by itself: mixed with the floor's colour first, the faintest would veil the art. */
static cairo_surface_t *
render_wash (const MwScene *self, MwScale scale, MwRect cells)
{
  MwScene cool = *self;
  guint alpha = scale.pixels >= MW_SHAPES_FROM ? 190 : 240;
  cairo_surface_t *wash = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, cells.cols, cells.rows);
  MwColour *to = (void *) cairo_image_surface_get_data (wash);
  cairo_surface_t *ground;
  const MwColour *from;

  cool.heat = NULL;
  ground = mw_ground_render (&cool, scale, cells);
  from = (const void *) cairo_image_surface_get_data (ground);
  for (int i = 0; i < cells.rows * cells.cols; i++) {
    MwCell cell = MW_CELL (cells.row + i / cells.cols, cells.col + i % cells.cols);
    gboolean is_wall = mw_grid_get (self->level->walls, cell);

    if (is_wall && !self->artwork->shows_walls)
      to[i] = 0xffU << 24 | from[i];
    else if (from[i] != (is_wall ? self->palette->wall : self->palette->floor))
      to[i] = lay_over (0, from[i], alpha);
    if (self->heat != NULL && !is_wall)
      to[i] = lay_over (to[i], mw_scene_get_heat_colour (self),
                        self->heat[(gsize) cell.row * self->level->cols + cell.col] * alpha / 256);
  }
  cairo_surface_mark_dirty (wash);
  cairo_surface_destroy (ground);
  return wash;
}

void
mw_scene_draw (const MwScene *self, cairo_t *cr, MwScale scale, MwRect area)
{
  MwRect bounds = mw_level_bounds (self->level);
  MwRect visible = mw_rect_intersect (area, mw_scale_to_pixels (scale, bounds));
  /* Shapes look at their neighbours' colours, so the ground reaches one cell further. */
  MwRect cells = mw_rect_intersect (
      mw_rect_grow (mw_scale_to_cells (scale, visible), scale.cells == 1), bounds);
  MwRect pixels = mw_scale_to_pixels (scale, cells);
  gboolean has_art = self->artwork != NULL && scale.pixels >= ART_FROM;
  cairo_surface_t *ground;

  if (mw_rect_is_empty (visible))
    return;
  ground = has_art ? render_wash (self, scale, cells) : mw_ground_render (self, scale, cells);
  cairo_save (cr);
  cairo_rectangle (cr, visible.col - area.col, visible.row - area.row, visible.cols, visible.rows);
  cairo_clip (cr);
  /* cairo is given small numbers only: it misdraws geometry far from the origin. */
  cairo_translate (cr, pixels.col - area.col, pixels.row - area.row);
  if (has_art)
    mw_artwork_draw (self->artwork, cr, scale.pixels, cells);
  cairo_save (cr);
  cairo_scale (cr, scale.pixels, scale.pixels);
  cairo_set_source_surface (cr, ground, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  if (scale.pixels >= MW_SHAPES_FROM)
    mw_shapes_draw (self, cr, scale.pixels, cells, has_art ? NULL : ground);
  cairo_restore (cr);
  cairo_surface_destroy (ground);
}

/* Small cells are drawn large enough for their shapes, or at least twice their size, and then
 * shrunk. */
static MwScale
fit (const MwLevel *level, int width, int height, double *shrink)
{
  double wanted = MIN ((double) width / level->cols, (double) height / level->rows);
  gboolean is_crisp = wanted >= MW_SHAPES_FROM;
  MwScale scale = mw_scale_at_most (is_crisp ? wanted : wanted >= 2 ? MW_SHAPES_FROM : wanted * 2);

  *shrink = is_crisp ? 1 : wanted / mw_scale_to_double (scale);
  return scale;
}

MwCell
mw_scene_locate_fitted (const MwLevel *level, int width, int height, double x, double y)
{
  double shrink;
  double size = mw_scale_to_double (fit (level, width, height, &shrink));

  size *= shrink;
  return MW_CELL ((int) floor ((y - height / 2.0) / size + level->rows / 2.0),
                  (int) floor ((x - width / 2.0) / size + level->cols / 2.0));
}

/* Many games draw their walls as thin lines, which fade away in a thumbnail. */
static void
shade_walls (const MwScene *self, cairo_t *cr, int size)
{
  MwColour colour = self->palette->wall;

  for (MwCell cell = MW_NO_CELL; mw_grid_next (self->level->walls, &cell);)
    cairo_rectangle (cr, cell.col * size, cell.row * size, size, size);
  cairo_set_source_rgba (cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, 0.4);
  cairo_fill (cr);
}

void
mw_scene_draw_fitted (const MwScene *self, cairo_t *cr, int width, int height)
{
  const MwLevel *level = self->level;
  double shrink;
  MwScale scale = fit (level, width, height, &shrink);
  MwRect area = mw_scale_to_pixels (scale, mw_level_bounds (level));
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, area.cols, area.rows);
  cairo_t *inner = cairo_create (picture);
  double size = mw_scale_to_double (scale) * shrink;
  MwPalette palette = *self->palette;
  MwScene scene = *self;

  /* Shrunk, a corridor full of treats is as bright as a wall, or as dark. */
  if (size < MW_SHAPES_FROM && mw_grid_count (level->treats) * 8 > level->rows * level->cols) {
    palette.treat = mw_colour_mix (palette.floor, palette.treat, size < 3 ? 50 : 150);
    scene.palette = &palette;
  }
  mw_scene_draw (&scene, inner, scale, area);
  if (self->artwork != NULL && scale.pixels >= ART_FROM && size < MW_SHAPES_FROM)
    shade_walls (self, inner, scale.pixels);
  cairo_destroy (inner);
  cairo_save (cr);
  cairo_translate (cr, (int) ((width - area.cols * shrink) / 2),
                   (int) ((height - area.rows * shrink) / 2));
  cairo_save (cr);
  cairo_scale (cr, shrink, shrink);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
  mw_symbols_draw_markers (cr, self->palette, level, size, MAX (size, 8));
  cairo_restore (cr);
  cairo_surface_destroy (picture);
}
