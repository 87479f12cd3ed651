#include "render/sketch.h"

void
mw_sketch_add_rounded_square (cairo_t *cr, double half, double radius)
{
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, (corner == 0 || corner == 3 ? 1 : -1) * (half - radius),
               (corner < 2 ? 1 : -1) * (half - radius), radius, corner * G_PI_2,
               (corner + 1) * G_PI_2);
  cairo_close_path (cr);
}

void
mw_sketch_add_arrow (cairo_t *cr, double left, double right, double middle, double half_height)
{
  cairo_move_to (cr, left, middle - half_height);
  cairo_line_to (cr, right, middle);
  cairo_line_to (cr, left, middle + half_height);
  cairo_close_path (cr);
}

void
mw_sketch_begin (cairo_t *cr, double x, double y, double size)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size, size);
}

void
mw_sketch_fill (cairo_t *cr, const MwPalette *palette, MwColour colour)
{
  mw_colour_use (cr, palette->floor, 1);
  cairo_set_line_width (cr, 0.1);
  cairo_stroke_preserve (cr);
  mw_colour_use (cr, colour, 1);
  cairo_fill (cr);
}

void
mw_sketch_turn (cairo_t *cr, MwDirection direction)
{
  static const double angles[MW_N_DIRECTIONS] = { G_PI, 0, -G_PI_2, G_PI_2 };

  cairo_rotate (cr, angles[direction]);
}

char *
mw_sketch_dup_initial (const char *name)
{
  return g_utf8_strup (name, g_utf8_next_char (name) - name);
}

void
mw_sketch_write (cairo_t *cr, MwColour colour, const char *text, double x, double y, double size)
{
  cairo_text_extents_t extents;

  if (size < MW_LETTERED_FROM || !g_unichar_isgraph (g_utf8_get_char (text)))
    return;
  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, size * 0.55 / (1 + 0.22 * (double) g_utf8_strlen (text, -1)));
  cairo_text_extents (cr, text, &extents);
  cairo_move_to (cr, x - extents.x_bearing - extents.width / 2,
                 y - extents.y_bearing - extents.height / 2);
  cairo_text_path (cr, text);
  mw_colour_use (cr, colour, 1);
  cairo_fill (cr);
}
