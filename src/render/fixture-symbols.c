#include "render/fixture-symbols.h"

#include "render/sketch.h"
#include "render/symbols.h"

/* The centre of a key's bow, above and left of the cell's. */
#define BOW (-0.13)

/* What a kind's picture is drawn from, in a unit square around the origin. */
typedef struct {
  const MwPalette *palette;
  const MwLevel *level;
  const MwFixture *fixture;
  MwColour colour;
  /* Whether the player has its key. */
  gboolean is_held;
  /* Of a cell, in pixels. */
  double size;
} Symbol;

typedef struct {
  void (*draw) (cairo_t *cr, const Symbol *symbol);
  /* A kind with a name has the colour of that name instead. */
  MwColour colour;
  /* How far its letter or number lies below and right of the centre. */
  double label_shift;
} Look;

static void
draw_gate (cairo_t *cr, const Symbol *symbol)
{
  MwCell cell = symbol->fixture->cell;
  gboolean is_crossed_upright = mw_level_is_walkable (symbol->level, mw_cell_step (cell, MW_UP)) ||
                                mw_level_is_walkable (symbol->level, mw_cell_step (cell, MW_DOWN));
  double half = MAX (0.07, 1 / symbol->size);

  mw_sketch_turn (cr, is_crossed_upright ? MW_RIGHT : MW_DOWN);
  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  mw_colour_use (cr, symbol->palette->floor, 1);
  cairo_fill (cr);
  cairo_rectangle (cr, -0.5, -half, 1, 2 * half);
  for (int bar = -1; bar <= 1; bar++)
    cairo_rectangle (cr, bar / 3.0 - 0.06, -0.26, 0.12, 0.52);
  mw_colour_use (cr, symbol->colour, 1);
  cairo_fill (cr);
}

static void
draw_teleporter (cairo_t *cr, const Symbol *symbol)
{
  for (int corner = 0; corner < 6; corner++) {
    cairo_line_to (cr, 0.48, 0);
    cairo_rotate (cr, G_PI / 3);
  }
  cairo_close_path (cr);
  mw_sketch_fill (cr, symbol->palette, symbol->colour);
  cairo_arc (cr, 0, 0, 0.3, 0, 2 * G_PI);
  mw_colour_use (cr, symbol->palette->floor, 1);
  cairo_fill (cr);
}

static void
draw_arrow (cairo_t *cr, const Symbol *symbol)
{
  mw_sketch_turn (cr, symbol->fixture->arrow);
  cairo_rectangle (cr, -0.36, -0.1, 0.4, 0.2);
  mw_sketch_add_arrow (cr, 0, 0.4, 0, 0.33);
  mw_sketch_fill (cr, symbol->palette, symbol->colour);
}

static void
draw_key (cairo_t *cr, const Symbol *symbol)
{
  cairo_arc (cr, BOW, BOW, 0.31, 0, 2 * G_PI);
  cairo_rotate (cr, G_PI_4);
  cairo_rectangle (cr, 0, -0.075, 0.58, 0.15);
  cairo_rectangle (cr, 0.24, 0, 0.1, 0.22);
  cairo_rectangle (cr, 0.4, 0, 0.1, 0.18);
  mw_sketch_fill (cr, symbol->palette, symbol->colour);
}

static void
draw_door (cairo_t *cr, const Symbol *symbol)
{
  cairo_arc (cr, 0, -0.04, 0.42, G_PI, 0);
  cairo_line_to (cr, 0.42, 0.46);
  cairo_line_to (cr, -0.42, 0.46);
  cairo_close_path (cr);
  if (symbol->is_held) {
    mw_colour_use (cr, symbol->colour, 1);
    cairo_set_line_width (cr, 0.07);
    cairo_stroke (cr);
    return;
  }
  mw_sketch_fill (cr, symbol->palette, symbol->colour);
  /* Without its letter, a door in grey would pass for a wall. */
  if (symbol->size < MW_LETTERED_FROM) {
    cairo_rectangle (cr, -0.11, -0.15, 0.22, 0.42);
    mw_sketch_fill (cr, symbol->palette, symbol->palette->on_marker);
  }
}

static Look
get_look (MwFixtureKind kind, const MwPalette *palette)
{
  switch (kind) {
  case MW_GATE:
    return (Look){ draw_gate, palette->gate };
  case MW_TELEPORTER:
    return (Look){ draw_teleporter, palette->tunnel };
  case MW_ONE_WAY:
    return (Look){ draw_arrow, palette->arrow };
  case MW_KEY:
    return (Look){ draw_key, palette->keys[0], BOW };
  case MW_DOOR:
    return (Look){ draw_door, palette->keys[0] };
  case MW_N_FIXTURE_KINDS:
    break;
  }
  g_assert_not_reached ();
}

MwColour
mw_fixture_kind_get_colour (MwFixtureKind kind, const MwPalette *palette)
{
  return get_look (kind, palette).colour;
}

MwColour
mw_fixture_get_colour (const MwFixture *fixture, const MwFixtures *fixtures,
                       const MwPalette *palette)
{
  return fixture->key != 0 ? mw_palette_get_key (palette, fixtures, fixture->name)
                           : mw_fixture_kind_get_colour (fixture->kind, palette);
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
  MwColour colour = mw_fixture_get_colour (fixture, level->details.fixtures, palette);
  gboolean is_held = (held & fixture->key) != 0;
  Look look = get_look (fixture->kind, palette);
  double shift = look.label_shift * size;
  g_autofree char *label = fixture->key != 0    ? dup_label (level->details.fixtures, fixture)
                           : fixture->pair != 0 ? g_strdup_printf ("%d", fixture->pair)
                                                : NULL;

  if (held & mw_fixture_gives (fixture))
    return;
  mw_sketch_begin (cr, x, y, size);
  look.draw (cr, &(Symbol){ palette, level, fixture, colour, is_held, size });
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
  mw_colour_use (cr, palette->tunnel, 1);
  cairo_set_line_width (cr, MAX (0.08, 1.2 / size));
  cairo_stroke (cr);
  cairo_restore (cr);
}
