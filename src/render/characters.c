#include "render/characters.h"

#include "render/sketch.h"

#define N_LOOKS 4
#define PUPIL 0x241f31

/* Places in the palette's keys: red, purple, cyan and green. */
static const int colours[N_LOOKS] = { 0, 4, 6, 2 };

static void
draw_eyes (cairo_t *cr, MwDirection facing)
{
  MwCell ahead = mw_cell_step (MW_CELL (0, 0), facing);

  for (int side = -1; side <= 1; side += 2) {
    cairo_arc (cr, side * 0.15, -0.03, 0.135, 0, 2 * G_PI);
    mw_colour_use (cr, 0xffffff, 1);
    cairo_fill_preserve (cr);
    mw_colour_use (cr, PUPIL, 1);
    cairo_set_line_width (cr, 0.025);
    cairo_stroke (cr);
    cairo_arc (cr, side * 0.15 + ahead.col * 0.06, ahead.row * 0.06 - 0.03, 0.07, 0, 2 * G_PI);
    cairo_fill (cr);
  }
}

/* From none to three knobs. */
static void
add_crest (cairo_t *cr, int count)
{
  for (int i = 0; i < count; i++) {
    double x = (i - (count - 1) / 2.0) * (count == 2 ? 0.5 : 0.28);

    cairo_new_sub_path (cr);
    cairo_arc (cr, x, x == 0 ? -0.5 : -0.39, 0.1, 0, 2 * G_PI);
  }
}

void
mw_character_add_hood (cairo_t *cr)
{
  cairo_move_to (cr, -0.37, 0.42);
  cairo_curve_to (cr, -0.42, -0.2, -0.2, -0.38, 0, -0.45);
  cairo_curve_to (cr, 0.2, -0.38, 0.42, -0.2, 0.37, 0.42);
  for (int i = 1; i < 4; i++)
    cairo_line_to (cr, 0.37 - i * 0.185, i % 2 ? 0.25 : 0.42);
  cairo_close_path (cr);
}

void
mw_character_draw_ghost (cairo_t *cr, const MwPalette *palette, int number, MwGhostState state,
                         MwDirection facing, double x, double y, double size)
{
  MwColour colour = palette->keys[colours[number % N_LOOKS]];

  mw_sketch_begin (cr, x, y, size);
  if (state == MW_GHOST_DANGEROUS) {
    mw_character_add_hood (cr);
    add_crest (cr, number % N_LOOKS);
    mw_sketch_fill (cr, palette, colour);
  } else if (state == MW_GHOST_FRIGHTENED) {
    mw_character_add_hood (cr);
    mw_colour_use (cr, palette->floor, 1);
    cairo_fill_preserve (cr);
    mw_colour_use (cr, palette->route[MW_BFS], 1);
    cairo_set_line_width (cr, 0.08);
    cairo_stroke (cr);
  }
  draw_eyes (cr, facing);
  cairo_restore (cr);
}

void
mw_character_draw_player (cairo_t *cr, const MwPalette *palette, MwDirection facing, double x,
                          double y, double size)
{
  MwCell ahead = mw_cell_step (MW_CELL (0, 0), facing);

  mw_sketch_begin (cr, x, y, size);
  cairo_arc (cr, 0, 0, 0.43, 0, 2 * G_PI);
  mw_sketch_fill (cr, palette, palette->player);
  for (int side = -1; side <= 1; side += 2) {
    cairo_arc (cr, side * 0.15 + ahead.col * 0.12, ahead.row * 0.14 - 0.05, 0.075, 0, 2 * G_PI);
    mw_colour_use (cr, PUPIL, 1);
    cairo_fill (cr);
  }
  cairo_restore (cr);
}
