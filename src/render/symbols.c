#include "render/symbols.h"

#define LETTERED_FROM 14

static void
add_rounded_square (cairo_t *cr, double half, double radius)
{
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, (corner == 0 || corner == 3 ? 1 : -1) * (half - radius),
               (corner < 2 ? 1 : -1) * (half - radius), radius, corner * G_PI_2,
               (corner + 1) * G_PI_2);
  cairo_close_path (cr);
}

static void
add_arrow (cairo_t *cr, double left, double right, double middle, double half_height)
{
  cairo_move_to (cr, left, middle - half_height);
  cairo_line_to (cr, right, middle);
  cairo_line_to (cr, left, middle + half_height);
  cairo_close_path (cr);
}

/* Starts a drawing in which the cell runs from -0.5 to 0.5. */
static void
begin (cairo_t *cr, double x, double y, double size)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size, size);
}

/* An outline in the floor's colour keeps a symbol distinct on walls, routes and heat. */
static void
fill_with_halo (cairo_t *cr, const MwPalette *palette, MwColour colour)
{
  mw_colour_use (cr, palette->floor, 1);
  cairo_set_line_width (cr, 0.1);
  cairo_stroke_preserve (cr);
  mw_colour_use (cr, colour, 1);
  cairo_fill (cr);
}

void
mw_symbol_draw_marker (cairo_t *cr, const MwPalette *palette, MwKind kind, double x, double y,
                       double size)
{
  begin (cr, x, y, size);
  if (size < 8) {
    /* Too small for a shape. */
    cairo_rectangle (cr, -0.5, -0.5, 1, 1);
    mw_colour_use (cr, kind == MW_START ? palette->start : palette->end, 1);
    cairo_fill (cr);
  } else if (kind == MW_START) {
    cairo_arc (cr, 0, 0, 0.43, 0, 2 * G_PI);
    fill_with_halo (cr, palette, palette->start);
    add_arrow (cr, -0.13, 0.24, 0, 0.22);
  } else {
    add_rounded_square (cr, 0.41, 0.13);
    fill_with_halo (cr, palette, palette->end);
    cairo_rectangle (cr, -0.2, -0.26, 0.08, 0.54);
    add_arrow (cr, -0.13, 0.27, -0.09, 0.17);
  }
  mw_colour_use (cr, palette->on_marker, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
mw_symbol_draw_treat (cairo_t *cr, const MwPalette *palette, double x, double y, double size)
{
  cairo_new_path (cr);
  cairo_arc (cr, x, y, MAX (size * 0.16, 1.6), 0, 2 * G_PI);
  mw_colour_use (cr, palette->treat, 1);
  cairo_fill (cr);
}

void
mw_symbol_draw_pin (cairo_t *cr, const MwPalette *palette, const char *name, double x, double y,
                    double size)
{
  g_autofree char *initial = g_utf8_strup (name, g_utf8_next_char (name) - name);
  cairo_text_extents_t extents;

  begin (cr, x, y, size);
  cairo_rotate (cr, G_PI_4);
  add_rounded_square (cr, 0.33, 0.08);
  fill_with_halo (cr, palette, palette->pin);
  cairo_restore (cr);
  if (size < LETTERED_FROM || !g_unichar_isgraph (g_utf8_get_char (initial)))
    return;
  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, size * 0.45);
  cairo_text_extents (cr, initial, &extents);
  cairo_move_to (cr, x - extents.x_bearing - extents.width / 2,
                 y - extents.y_bearing - extents.height / 2);
  cairo_text_path (cr, initial);
  mw_colour_use (cr, palette->on_marker, 1);
  cairo_fill (cr);
}

void
mw_symbols_draw_markers (cairo_t *cr, const MwPalette *palette, const MwLevel *level,
                         double cell_size, double size)
{
  for (MwKind kind = MW_START; kind <= MW_END; kind++) {
    MwCell cell = kind == MW_START ? level->details.start : level->details.end;

    if (mw_cell_is_set (cell))
      mw_symbol_draw_marker (cr, palette, kind, (cell.col + 0.5) * cell_size,
                             (cell.row + 0.5) * cell_size, size);
  }
}

void
mw_symbol_draw_player (cairo_t *cr, const MwPalette *palette, MwDirection facing, double x,
                       double y, double size)
{
  MwCell ahead = mw_cell_step (MW_CELL (0, 0), facing);

  begin (cr, x, y, size);
  cairo_arc (cr, 0, 0, 0.43, 0, 2 * G_PI);
  fill_with_halo (cr, palette, palette->player);
  for (int side = -1; side <= 1; side += 2) {
    cairo_arc (cr, side * 0.15 + ahead.col * 0.12, ahead.row * 0.14 - 0.05, 0.075, 0, 2 * G_PI);
    mw_colour_use (cr, 0x241f31, 1);
    cairo_fill (cr);
  }
  cairo_restore (cr);
}

void
mw_symbol_draw_mark (cairo_t *cr, const MwPalette *palette, MwMark mark, double x, double y,
                     double size)
{
  /* Each is a few strokes, from one point to the next. */
  static const struct {
    int n_strokes;
    double points[8][4];
  } glyphs[MW_N_MARKS] = {
    [MW_MARK_BRANCHES] = { 1, { { -0.12, 0, 0.12, 0 } } },
    [MW_MARK_SEALED] = { 2, { { -0.3, -0.05, 0.05, 0.3 }, { -0.05, -0.3, 0.3, 0.05 } } },
    [MW_MARK_CHOKEPOINTS] = { 4,
                              { { 0, -0.3, 0.3, 0 },
                                { 0.3, 0, 0, 0.3 },
                                { 0, 0.3, -0.3, 0 },
                                { -0.3, 0, 0, -0.3 } } },
    [MW_MARK_LOST_TREATS] = { 2, { { -0.24, -0.24, 0.24, 0.24 }, { -0.24, 0.24, 0.24, -0.24 } } },
    [MW_MARK_REPAIR] = { 6,
                         { { -0.4, -0.4, 0.4, -0.4 },
                           { 0.4, -0.4, 0.4, 0.4 },
                           { 0.4, 0.4, -0.4, 0.4 },
                           { -0.4, 0.4, -0.4, -0.4 },
                           { -0.18, -0.18, 0.18, 0.18 },
                           { -0.18, 0.18, 0.18, -0.18 } } },
    [MW_MARK_LOCKS] = { 2, { { -0.36, -0.36, -0.18, -0.36 }, { -0.36, -0.36, -0.36, -0.18 } } },
    [MW_MARK_CHANGES] = { 2, { { -0.2, 0, 0.2, 0 }, { 0, -0.2, 0, 0.2 } } },
    [MW_MARK_OFFENCES] = { 4,
                           { { 0, -0.34, 0.36, 0.3 },
                             { 0.36, 0.3, -0.36, 0.3 },
                             { -0.36, 0.3, 0, -0.34 },
                             { 0, -0.04, 0, 0.12 } } },
  };

  begin (cr, x, y, size);
  for (int i = 0; i < glyphs[mark].n_strokes; i++) {
    cairo_move_to (cr, glyphs[mark].points[i][0], glyphs[mark].points[i][1]);
    cairo_line_to (cr, glyphs[mark].points[i][2], glyphs[mark].points[i][3]);
  }
  mw_colour_use (cr, palette->marks[mark], 1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, MAX (0.08, 1.3 / size));
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
mw_symbol_draw_exits (cairo_t *cr, const MwPalette *palette, guint exits, double x, double y,
                      double size)
{
  static const double angles[MW_N_DIRECTIONS] = { G_PI, 0, -G_PI_2, G_PI_2 };

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    if (!(exits & 1 << direction))
      continue;
    begin (cr, x, y, size);
    cairo_rotate (cr, angles[direction]);
    cairo_rectangle (cr, 0.05, 0.13, 0.55, 0.08);
    add_arrow (cr, 0.55, 0.9, 0.17, 0.15);
    mw_colour_use (cr, palette->route[MW_BFS], 1);
    cairo_fill (cr);
    cairo_restore (cr);
  }
}
