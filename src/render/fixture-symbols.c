#include "render/fixture-symbols.h"

#include "render/sketch.h"
#include "render/symbols.h"

/* The centre of a key's bow, above and left of the cell's. */
#define BOW (-0.13)

static void
draw_gate (cairo_t *cr, const MwPalette *palette, const MwLevel *level, MwCell cell,
           MwColour colour, double size)
{
  gboolean is_crossed_upright = mw_level_is_walkable (level, mw_cell_step (cell, MW_UP)) ||
                                mw_level_is_walkable (level, mw_cell_step (cell, MW_DOWN));
  double half = MAX (0.07, 1 / size);

  mw_sketch_turn (cr, is_crossed_upright ? MW_RIGHT : MW_DOWN);
  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  mw_colour_use (cr, palette->floor, 1);
  cairo_fill (cr);
  cairo_rectangle (cr, -0.5, -half, 1, 2 * half);
  for (int bar = -1; bar <= 1; bar++)
    cairo_rectangle (cr, bar / 3.0 - 0.06, -0.26, 0.12, 0.52);
  mw_colour_use (cr, colour, 1);
  cairo_fill (cr);
}

static void
draw_teleporter (cairo_t *cr, const MwPalette *palette, MwColour colour)
{
  for (int corner = 0; corner < 6; corner++) {
    cairo_line_to (cr, 0.48, 0);
    cairo_rotate (cr, G_PI / 3);
  }
  cairo_close_path (cr);
  mw_sketch_fill (cr, palette, colour);
  cairo_arc (cr, 0, 0, 0.3, 0, 2 * G_PI);
  mw_colour_use (cr, palette->floor, 1);
  cairo_fill (cr);
}

static void
draw_arrow (cairo_t *cr, const MwPalette *palette, MwDirection direction, MwColour colour)
{
  mw_sketch_turn (cr, direction);
  cairo_rectangle (cr, -0.36, -0.1, 0.4, 0.2);
  mw_sketch_add_arrow (cr, 0, 0.4, 0, 0.33);
  mw_sketch_fill (cr, palette, colour);
}

static void
draw_key (cairo_t *cr, const MwPalette *palette, MwColour colour)
{
  cairo_arc (cr, BOW, BOW, 0.31, 0, 2 * G_PI);
  cairo_rotate (cr, G_PI_4);
  cairo_rectangle (cr, 0, -0.075, 0.58, 0.15);
  cairo_rectangle (cr, 0.24, 0, 0.1, 0.22);
  cairo_rectangle (cr, 0.4, 0, 0.1, 0.18);
  mw_sketch_fill (cr, palette, colour);
}

static void
draw_door (cairo_t *cr, const MwPalette *palette, gboolean is_open, MwColour colour)
{
  cairo_arc (cr, 0, -0.04, 0.42, G_PI, 0);
  cairo_line_to (cr, 0.42, 0.46);
  cairo_line_to (cr, -0.42, 0.46);
  cairo_close_path (cr);
  if (!is_open) {
    mw_sketch_fill (cr, palette, colour);
    return;
  }
  mw_colour_use (cr, colour, 1);
  cairo_set_line_width (cr, 0.07);
  cairo_stroke (cr);
}

/* Names with one initial are numbered too. */
static char *
dup_label (const MwFixtures *fixtures, const MwFixture *fixture)
{
  g_autofree char *initial = mw_sketch_dup_initial (fixture->name);
  int n_alike = 0;
  int place = 1;

  for (int i = 0; i < fixtures->n_names; i++) {
    g_autofree char *other = mw_sketch_dup_initial (fixtures->names[i]);

    n_alike += g_str_equal (initial, other);
    place += g_str_equal (initial, other) && strcmp (fixtures->names[i], fixture->name) < 0;
  }
  return n_alike > 1 ? g_strdup_printf ("%s%d", initial, place) : g_steal_pointer (&initial);
}

void
mw_symbol_draw_fixture (cairo_t *cr, const MwPalette *palette, const MwLevel *level,
                        const MwFixture *fixture, MwKeys held, double x, double y, double size)
{
  MwColour colour = mw_palette_get_fixture (palette, level->details.fixtures, fixture);
  gboolean is_held = (held & fixture->key) != 0;
  double shift = fixture->kind == MW_KEY ? BOW * size : 0;
  g_autofree char *label = fixture->key != 0    ? dup_label (level->details.fixtures, fixture)
                           : fixture->pair != 0 ? g_strdup_printf ("%d", fixture->pair)
                                                : NULL;

  if (fixture->kind == MW_KEY && is_held)
    return;
  mw_sketch_begin (cr, x, y, size);
  if (fixture->kind == MW_GATE)
    draw_gate (cr, palette, level, fixture->cell, colour, size);
  else if (fixture->kind == MW_TELEPORTER)
    draw_teleporter (cr, palette, colour);
  else if (fixture->kind == MW_ONE_WAY)
    draw_arrow (cr, palette, fixture->arrow, colour);
  else if (fixture->kind == MW_KEY)
    draw_key (cr, palette, colour);
  else
    draw_door (cr, palette, is_held, colour);
  /* Without its letter, a door in grey would pass for a wall. */
  if (fixture->kind == MW_DOOR && !is_held && size < MW_LETTERED_FROM) {
    cairo_rectangle (cr, -0.11, -0.15, 0.22, 0.42);
    mw_sketch_fill (cr, palette, palette->on_marker);
  }
  cairo_restore (cr);
  if (label != NULL)
    mw_sketch_write (cr, fixture->key != 0 && !is_held ? palette->on_marker : colour, label,
                     x + shift, y + shift, size);
  /* Its treat would be hidden. */
  if (mw_grid_get (level->treats, fixture->cell))
    mw_symbol_draw_treat (cr, palette, x + 0.33 * size, y - 0.33 * size, size * 0.8);
}

void
mw_symbol_draw_tunnel_mouth (cairo_t *cr, const MwPalette *palette, MwDirection outwards, double x,
                             double y, double size)
{
  mw_sketch_begin (cr, x, y, size);
  mw_sketch_turn (cr, outwards);
  for (int i = 0; i < 2; i++) {
    cairo_move_to (cr, 0.22 * i - 0.04, -0.3);
    cairo_rel_line_to (cr, 0.22, 0.3);
    cairo_rel_line_to (cr, -0.22, 0.3);
  }
  mw_colour_use (cr, palette->fixtures[MW_TELEPORTER], 1);
  cairo_set_line_width (cr, MAX (0.08, 1.2 / size));
  cairo_stroke (cr);
  cairo_restore (cr);
}
