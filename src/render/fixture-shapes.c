#include "render/fixture-shapes.h"

#include <math.h>

#include "core/movement.h"
#include "render/fixture-symbols.h"
#include "render/symbols.h"

/* More lines than this would hide the level. The pairs keep their numbers. */
#define MOST_LINKS 64

static double
centre (int index, int first, int size)
{
  return (index - first + 0.5) * size;
}

/* Narrows the part of a line, from 0 to 1, to what lies between @low and @high on one axis. */
static void
narrow (double part[2], double from, double to, double low, double high)
{
  double first = from != to ? (low - from) / (to - from) : from >= low && from <= high ? 0 : 2;
  double second = from != to ? (high - from) / (to - from) : 1;

  part[0] = MAX (part[0], from > to ? second : first);
  part[1] = MIN (part[1], from > to ? first : second);
}

static gboolean
has_both (const MwRoute *route, const MwFixture *teleporter)
{
  return route != NULL && mw_grid_get (route->cells, teleporter->cell) &&
         mw_grid_get (route->cells, teleporter->partner);
}

static gboolean
is_left_by_tour (const MwScene *scene, MwCell cell)
{
  return scene->tour != NULL &&
         scene->tour->exits[(gsize) cell.row * scene->level->cols + cell.col] != 0;
}

/* The colour of a walk that is shown and goes through the pair, or NULL. */
static const MwColour *
find_walk (const MwScene *scene, const MwFixture *teleporter)
{
  if (has_both (scene->stuck_walk, teleporter))
    return &scene->palette->warning;
  for (MwAlgorithm algorithm = 0; algorithm < MW_N_ALGORITHMS; algorithm++)
    if (scene->traces[algorithm] != NULL && has_both (scene->traces[algorithm]->route, teleporter))
      return &scene->palette->route[algorithm];
  return has_both (scene->route, teleporter) || is_left_by_tour (scene, teleporter->cell) ||
                 is_left_by_tour (scene, teleporter->partner)
             ? &scene->palette->route[MW_BFS]
             : NULL;
}

/* Only the part in view is given to cairo, with its dots where the whole line would have them. */
static void
draw_link (const MwScene *scene, cairo_t *cr, int size, MwRect cells, const MwFixture *teleporter)
{
  double x = centre (teleporter->cell.col, cells.col, size);
  double y = centre (teleporter->cell.row, cells.row, size);
  double dx = centre (teleporter->partner.col, cells.col, size) - x;
  double dy = centre (teleporter->partner.row, cells.row, size) - y;
  const MwColour *walk = find_walk (scene, teleporter);
  double part[2] = { 0, 1 };

  narrow (part, x, x + dx, 0, cells.cols * size);
  narrow (part, y, y + dy, 0, cells.rows * size);
  if (part[0] >= part[1])
    return;
  cairo_save (cr);
  cairo_set_dash (cr, (double[]){ 0, size / 3.0 }, 2, fmod (part[0] * hypot (dx, dy), size / 3.0));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, x + part[0] * dx, y + part[0] * dy);
  cairo_line_to (cr, x + part[1] * dx, y + part[1] * dy);
  /* A rim keeps the dots in sight over walls. */
  for (int is_rim = 1; is_rim >= 0; is_rim--) {
    cairo_set_line_width (cr, MAX (size / (walk != NULL ? 5.0 : 10.0), 1.5) + is_rim * size / 16.0);
    mw_colour_use (cr,
                   is_rim         ? scene->palette->floor
                   : walk != NULL ? *walk
                                  : mw_fixture_kind_get_colour (teleporter->kind, scene->palette),
                   1);
    cairo_stroke_preserve (cr);
  }
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
draw_mouths (const MwScene *scene, cairo_t *cr, int size, MwRect cells)
{
  for (int i = 0; i < cells.rows * cells.cols; i++) {
    MwCell cell = MW_CELL (cells.row + i / cells.cols, cells.col + i % cells.cols);

    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
      if (mw_level_is_tunnel_mouth (scene->level, cell, direction))
        mw_symbol_draw_tunnel_mouth (cr, scene->palette, direction,
                                     centre (cell.col, cells.col, size),
                                     centre (cell.row, cells.row, size), size);
  }
}

void
mw_fixture_shapes_draw (const MwScene *scene, cairo_t *cr, int size, MwRect cells)
{
  const MwLevel *level = scene->level;
  const MwFixtures *fixtures = level->details.fixtures;
  const MwFixture *end =
      fixtures->items + mw_fixtures_seek (fixtures, MW_CELL (cells.row + cells.rows, 0));

  if (level->details.wrap != MW_WRAP_NONE)
    draw_mouths (scene, cr, size, cells);
  for (const MwFixture *fixture = fixtures->items;
       fixtures->n_pairs > 0 && fixtures->n_pairs <= MOST_LINKS && fixture < end; fixture++)
    if (mw_fixture_takes (fixture, MW_TAKES_PARTNER) &&
        mw_cell_compare (fixture->cell, fixture->partner) < 0)
      draw_link (scene, cr, size, cells, fixture);
  for (const MwFixture *fixture =
           fixtures->items + mw_fixtures_seek (fixtures, MW_CELL (cells.row, 0));
       fixture < end; fixture++)
    if (mw_rect_contains (cells, fixture->cell))
      mw_symbol_draw_fixture (cr, scene->palette, level, fixture, scene->held,
                              centre (fixture->cell.col, cells.col, size),
                              centre (fixture->cell.row, cells.row, size), size);
  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);

    if (mw_rect_contains (cells, pin->cell))
      mw_symbol_draw_pin (cr, scene->palette, pin, mw_grid_get (level->treats, pin->cell),
                          centre (pin->cell.col, cells.col, size),
                          centre (pin->cell.row, cells.row, size), size);
  }
}
