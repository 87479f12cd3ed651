#include "render/symbols.h"

#include "render/characters.h"
#include "render/sketch.h"

void
mw_symbol_draw_marker (cairo_t *cr, const MwPalette *palette, MwKind kind, double x, double y,
                       double size)
{
  mw_sketch_begin (cr, x, y, size);
  if (size < 8) {
    /* Too small for a shape. */
    cairo_rectangle (cr, -0.5, -0.5, 1, 1);
    mw_colour_use (cr, kind == MW_START ? palette->start : palette->end, 1);
    cairo_fill (cr);
  } else if (kind == MW_START) {
    cairo_arc (cr, 0, 0, 0.43, 0, 2 * G_PI);
    mw_sketch_fill (cr, palette, palette->start);
    mw_sketch_add_arrow (cr, -0.13, 0.24, 0, 0.22);
  } else {
    mw_sketch_add_rounded_square (cr, 0.41, 0.13);
    mw_sketch_fill (cr, palette, palette->end);
    cairo_rectangle (cr, -0.2, -0.26, 0.08, 0.54);
    mw_sketch_add_arrow (cr, -0.13, 0.27, -0.09, 0.17);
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

static void
draw_ghost (cairo_t *cr, const MwPalette *palette)
{
  mw_character_add_hood (cr);
  mw_sketch_fill (cr, palette, palette->pin);
  for (int side = -1; side <= 1; side += 2) {
    cairo_new_sub_path (cr);
    cairo_arc (cr, side * 0.14, -0.06, 0.09, 0, 2 * G_PI);
  }
  mw_colour_use (cr, palette->on_marker, 1);
  cairo_fill (cr);
}

static void
draw_pellet (cairo_t *cr, const MwPalette *palette, gboolean is_on_treat)
{
  cairo_arc (cr, 0, 0, 0.35, 0, 2 * G_PI);
  mw_sketch_fill (cr, palette, palette->treat);
  if (is_on_treat)
    return;
  cairo_arc (cr, 0, 0, 0.2, 0, 2 * G_PI);
  mw_sketch_fill (cr, palette, palette->floor);
}

void
mw_symbol_draw_pin (cairo_t *cr, const MwPalette *palette, const MwPin *pin, gboolean is_on_treat,
                    double x, double y, double size)
{
  g_autofree char *initial = NULL;

  mw_sketch_begin (cr, x, y, size);
  if (mw_pin_is_ghost (pin)) {
    draw_ghost (cr, palette);
  } else if (mw_pin_is_pellet (pin)) {
    draw_pellet (cr, palette, is_on_treat);
  } else {
    cairo_rotate (cr, G_PI_4);
    mw_sketch_add_rounded_square (cr, 0.33, 0.08);
    mw_sketch_fill (cr, palette, palette->pin);
    initial = mw_sketch_dup_initial (pin->name);
  }
  cairo_restore (cr);
  if (initial != NULL)
    mw_sketch_write (cr, palette->on_marker, initial, x, y, size);
}

void
mw_symbol_draw_alert (cairo_t *cr, const MwPalette *palette, MwColour colour, double x, double y,
                      double size)
{
  mw_sketch_begin (cr, x, y, size);
  cairo_arc (cr, 0, 0, 0.74, 0, 2 * G_PI);
  cairo_new_sub_path (cr);
  cairo_arc_negative (cr, 0, 0, 0.62, 2 * G_PI, 0);
  mw_sketch_fill (cr, palette, colour);
  cairo_arc (cr, 0.55, -0.55, 0.3, 0, 2 * G_PI);
  mw_sketch_fill (cr, palette, colour);
  cairo_rectangle (cr, 0.505, -0.74, 0.09, 0.24);
  cairo_rectangle (cr, 0.505, -0.45, 0.09, 0.09);
  mw_colour_use (cr, palette->on_marker, 1);
  cairo_fill (cr);
  cairo_restore (cr);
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
    /* An opened wall leaves its corners behind, a closed one has a plus, and any other change a
       frame. */
    [MW_MARK_OPENED] = { 4,
                         { { -0.4, -0.4, -0.2, -0.2 },
                           { 0.4, -0.4, 0.2, -0.2 },
                           { -0.4, 0.4, -0.2, 0.2 },
                           { 0.4, 0.4, 0.2, 0.2 } } },
    [MW_MARK_CLOSED] = { 2, { { -0.26, 0, 0.26, 0 }, { 0, -0.26, 0, 0.26 } } },
    [MW_MARK_CHANGES] = { 4,
                          { { -0.44, -0.44, 0.44, -0.44 },
                            { 0.44, -0.44, 0.44, 0.44 },
                            { 0.44, 0.44, -0.44, 0.44 },
                            { -0.44, 0.44, -0.44, -0.44 } } },
    [MW_MARK_GUESSES] = { 5,
                          { { 0.14, -0.32, 0.24, -0.4 },
                            { 0.24, -0.4, 0.36, -0.32 },
                            { 0.36, -0.32, 0.25, -0.18 },
                            { 0.25, -0.18, 0.25, -0.12 },
                            { 0.25, 0.01, 0.25, 0.02 } } },
    [MW_MARK_OFFENCES] = { 4,
                           { { 0, -0.34, 0.36, 0.3 },
                             { 0.36, 0.3, -0.36, 0.3 },
                             { -0.36, 0.3, 0, -0.34 },
                             { 0, -0.04, 0, 0.12 } } },
  };

  mw_sketch_begin (cr, x, y, size);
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
  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    if (!(exits & 1 << direction))
      continue;
    mw_sketch_begin (cr, x, y, size);
    mw_sketch_turn (cr, direction);
    cairo_rectangle (cr, 0.05, 0.13, 0.55, 0.08);
    mw_sketch_add_arrow (cr, 0.55, 0.9, 0.17, 0.15);
    mw_colour_use (cr, palette->route[MW_BFS], 1);
    cairo_fill (cr);
    cairo_restore (cr);
  }
}
