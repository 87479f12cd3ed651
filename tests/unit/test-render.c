#include "generate/generator.h"
#include "render/scene.h"
#include "render/viewport.h"
#include "support.h"

static cairo_surface_t *
draw (const MwScene *scene, MwScale scale, MwRect area)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, area.cols, area.rows);
  cairo_t *cr = cairo_create (surface);

  mw_scene_draw (scene, cr, scale, area);
  cairo_destroy (cr);
  return surface;
}

static MwColour
pixel (cairo_surface_t *surface, int y, int x)
{
  const void *row =
      cairo_image_surface_get_data (surface) + y * cairo_image_surface_get_stride (surface);

  return ((const MwColour *) row)[x] & 0xffffff;
}

static void
tiles_join_without_seams_at_any_scale (void)
{
  static const MwScale scales[] = { { 1, 3 }, { 1, 1 }, { 5, 1 }, { 9, 1 }, { 23, 1 } };
  g_autoptr (MwLevel) level =
      mw_generator_run (mw_generator_named ("backtracker"), 401, 401, FALSE, 1);
  g_autoptr (MwTrace) bfs = mw_trace_new (level, MW_BFS, &(MwProgress){ 0 });
  g_autoptr (MwTrace) dfs = mw_trace_new (level, MW_DFS, &(MwProgress){ 0 });
  MwScene scene = {
    .level = level, .palette = mw_palette_get (FALSE), .show_grid = TRUE, .traces = { bfs, dfs }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++) {
    cairo_surface_t *whole = draw (&scene, scales[i], (MwRect){ 0, 0, 130, 130 });
    cairo_surface_t *part = draw (&scene, scales[i], (MwRect){ 47, 61, 60, 60 });

    for (int j = 0; j < 60 * 60; j++)
      g_assert_cmphex (pixel (part, j / 60, j % 60), ==, pixel (whole, 47 + j / 60, 61 + j % 60));
    cairo_surface_destroy (whole);
    cairo_surface_destroy (part);
  }
}

static void
the_far_corner_of_the_largest_level_is_drawn_crisply (void)
{
  g_autoptr (MwLevel) level = mw_level_new (MW_MAX_SIDE, MW_MAX_SIDE);
  MwScene scene = { .level = level, .palette = mw_palette_get (TRUE) };
  cairo_surface_t *surface;

  mw_level_set (level, MW_CELL (MW_MAX_SIDE - 1, MW_MAX_SIDE - 1), MW_WALL);
  surface = draw (&scene, (MwScale){ 192, 1 },
                  (MwRect){ 192 * MW_MAX_SIDE - 200, 192 * MW_MAX_SIDE - 200, 200, 200 });
  g_assert_cmphex (pixel (surface, 150, 7), ==, scene.palette->floor);
  g_assert_cmphex (pixel (surface, 150, 8), ==, scene.palette->wall);
  cairo_surface_destroy (surface);
}

static void
heat_tints_art_in_proportion (void)
{
  static const guint8 heat[] = { 0, 8, 255 };
  g_autoptr (MwLevel) level = mw_level_new (1, 3);
  g_autoptr (MwArtwork) artwork = mw_artwork_new (1, 3);
  MwScene scene = {
    .level = level, .palette = mw_palette_get (TRUE), .artwork = artwork, .heat = heat
  };
  cairo_surface_t *surface;

  artwork->background = 0x0000ff;
  surface = draw (&scene, (MwScale){ 20, 1 }, (MwRect){ 0, 0, 20, 60 });
  g_assert_cmphex (pixel (surface, 10, 10), ==, 0x0000ff);
  g_assert_cmphex (pixel (surface, 10, 30) & 0xff, >, 0xf0);
  g_assert_cmphex (pixel (surface, 10, 50) >> 16, >, 0x80);
  cairo_surface_destroy (surface);
}

static void
a_fitted_level_is_centred_and_whole (void)
{
  for (int side = 1; side <= MW_MAX_SIDE; side = side * 3 + 1) {
    MwViewport viewport = {
      .level = { 0, 0, side, side }, .width = 900, .height = 600, .density = 1
    };
    MwRect area;

    mw_viewport_fit (&viewport);
    area = mw_viewport_locate (&viewport, viewport.level);
    g_assert_cmpint (area.row, >=, 20);
    g_assert_cmpint (ABS (2 * area.row + area.rows - 600), <=, 1);
    g_assert_cmpint (ABS (2 * area.col + area.cols - 900), <=, 1);
  }
}

static void
zooming_keeps_the_cell_under_the_pointer (void)
{
  MwViewport viewport = {
    .level = { 0, 0, 4000, 4000 }, .width = 900, .height = 600, .density = 1
  };

  mw_viewport_fit (&viewport);
  while (viewport.scale.pixels < 192) {
    MwCell before = mw_viewport_cell_at (&viewport, 400, 250);
    MwScale scale = viewport.scale;

    mw_viewport_zoom_step (&viewport, TRUE, 400, 250);
    g_assert_cmpfloat (mw_scale_to_double (viewport.scale), >, mw_scale_to_double (scale));
    g_assert_cmpint (ABS (mw_viewport_cell_at (&viewport, 400, 250).col - before.col), <=,
                     scale.cells);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (tiles_join_without_seams_at_any_scale);
  ADD_TEST (the_far_corner_of_the_largest_level_is_drawn_crisply);
  ADD_TEST (heat_tints_art_in_proportion);
  ADD_TEST (a_fitted_level_is_centred_and_whole);
  ADD_TEST (zooming_keeps_the_cell_under_the_pointer);
  return g_test_run ();
}
