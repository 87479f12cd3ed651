#include "render/comparison-sheet.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>

#include "render/page.h"
#include "render/symbols.h"

/* In points. The room of an A4 page that lies on its side. */
#define WIDTH 757
#define HEIGHT 511
#define MARGIN 16
#define GAP 20
#define LINE 14
#define TITLE_WIDTH 76
#define CHANGES_ACROSS 3
#define MOST_CHANGE_ROWS 6
#define PIXELS_PER_POINT 2

const char *
mw_change_mark_get_title (MwMark mark)
{
  return mark == MW_MARK_OPENED   ? _ ("Wall opened")
         : mark == MW_MARK_CLOSED ? _ ("Wall closed")
                                  : _ ("Other change");
}

void
mw_change_mark_draw_swatch (cairo_t *cr, const MwPalette *palette, MwMark mark, double size)
{
  cairo_rectangle (cr, 0, 0, size, size);
  mw_colour_use (cr,
                 mw_colour_mix (mark == MW_MARK_CLOSED ? palette->wall : palette->floor,
                                palette->marks[mark], MW_MARK_TINT),
                 1);
  cairo_fill (cr);
  mw_symbol_draw_mark (cr, palette, mark, size / 2, size / 2, size);
}

static void
draw_side (const MwComparisonSheet *self, cairo_t *cr, int side, double width, double picture)
{
  MwScene scene = self->scenes[side];

  mw_page_write (cr, self->names[side], "Sans Bold 11", MW_PAGE_INK, 0, 0, width, TRUE);
  for (guint row = 0; row < self->table->len / 3; row++) {
    char **texts = (char **) self->table->pdata + (gsize) 3 * row;
    double y = picture + (row + 2) * LINE;

    mw_page_write (cr, texts[0], "Sans 10", MW_PAGE_INK, 0, y, TITLE_WIDTH, FALSE);
    mw_page_write (cr, texts[1 + side],
                   side == 1 && !g_str_equal (texts[1], texts[2]) ? "Sans Bold 10" : "Sans 10",
                   MW_PAGE_INK, TITLE_WIDTH, y, width - TITLE_WIDTH, FALSE);
  }
  scene.palette = mw_palette_get (FALSE);
  cairo_translate (cr, 0, LINE * 1.5);
  cairo_scale (cr, 1.0 / PIXELS_PER_POINT, 1.0 / PIXELS_PER_POINT);
  mw_scene_draw_fitted (&scene, cr, (int) (width * PIXELS_PER_POINT),
                        (int) (picture * PIXELS_PER_POINT));
}

static void
draw (const MwComparisonSheet *self, cairo_t *cr)
{
  guint n_changes = MIN (self->changes->len, CHANGES_ACROSS * MOST_CHANGE_ROWS);
  guint n_rows = (n_changes + CHANGES_ACROSS - 1) / CHANGES_ACROSS;
  double top = HEIGHT - (n_rows + 1.5) * LINE;
  double column = (double) WIDTH / CHANGES_ACROSS;

  for (int side = 0; side < 2; side++) {
    cairo_save (cr);
    cairo_translate (cr, side * (WIDTH + GAP) / 2.0, 0);
    draw_side (self, cr, side, (WIDTH - GAP) / 2.0, top - (self->table->len / 3.0 + 3) * LINE);
    cairo_restore (cr);
  }
  for (guint i = 0; i < n_changes; i++) {
    guint col = i / n_rows;

    mw_page_write (
        cr, i + 1 == n_changes && n_changes < self->changes->len ? "…" : self->changes->pdata[i],
        "Sans 10", MW_PAGE_INK, col * column, top + i % n_rows * LINE, column - GAP, FALSE);
  }
  for (int i = 0; i < MW_N_CHANGE_MARKS; i++) {
    cairo_save (cr);
    cairo_translate (cr, i * column, HEIGHT - LINE);
    mw_change_mark_draw_swatch (cr, mw_palette_get (FALSE), MW_MARK_OPENED + i, LINE);
    mw_page_write (cr, mw_change_mark_get_title (MW_MARK_OPENED + i), "Sans 9", MW_PAGE_INK,
                   LINE + 5, 1.5, column - 2 * LINE, FALSE);
    cairo_restore (cr);
  }
}

static cairo_t *
begin_picture (GString *out, gboolean is_png)
{
  int width = (WIDTH + 2 * MARGIN) * PIXELS_PER_POINT;
  int height = (HEIGHT + 2 * MARGIN) * PIXELS_PER_POINT;
  cairo_surface_t *surface =
      is_png ? cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height)
             : cairo_svg_surface_create_for_stream (mw_page_collect, out, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  mw_colour_use (cr, 0xffffff, 1);
  cairo_paint (cr);
  cairo_scale (cr, PIXELS_PER_POINT, PIXELS_PER_POINT);
  cairo_translate (cr, MARGIN, MARGIN);
  return cr;
}

GBytes *
mw_comparison_sheet_draw (const MwComparisonSheet *self, const char *format)
{
  GString *out = g_string_new (NULL);
  gboolean is_png = g_str_equal (format, "png");
  cairo_t *cr = g_str_equal (format, "pdf")
                    ? mw_page_begin (out, self->names[1], TRUE, &(double){ 0 }, &(double){ 0 })
                    : begin_picture (out, is_png);

  draw (self, cr);
  if (is_png)
    cairo_surface_write_to_png_stream (cairo_get_target (cr), mw_page_collect, out);
  cairo_surface_finish (cairo_get_target (cr));
  cairo_destroy (cr);
  return g_string_free_to_bytes (out);
}
