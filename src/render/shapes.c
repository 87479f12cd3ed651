#include "render/shapes.h"

#include <math.h>

#include "core/movement.h"
#include "render/fixture-shapes.h"
#include "render/ground.h"
#include "render/symbols.h"

#define ROUNDED_FROM 16
/* Circles are the easier to edit in a drawing program. */
#define MOST_CIRCLES 10000

typedef struct {
  const MwScene *scene;
  cairo_t *cr;
  int size;
  MwRect cells;
  cairo_surface_t *ground;
} Painter;

typedef void (*CellFunc) (const Painter *painter, MwCell cell, double x, double y,
                          gconstpointer data);

/* Calls @func with the top left corner of each cell that is set in @grid, or of every cell. */
static void
for_each (const Painter *self, const MwGrid *grid, CellFunc func, gconstpointer data)
{
  for (int row = 0; row < self->cells.rows; row++) {
    for (int col = 0; col < self->cells.cols; col++) {
      MwCell cell = MW_CELL (self->cells.row + row, self->cells.col + col);

      if (grid == NULL || mw_grid_get (grid, cell))
        func (self, cell, col * self->size, row * self->size, data);
    }
  }
}

static MwColour
ground_colour (const Painter *self, MwCell cell)
{
  const void *row =
      cairo_image_surface_get_data (self->ground) +
      (gsize) (cell.row - self->cells.row) * cairo_image_surface_get_stride (self->ground);

  return ((const MwColour *) row)[cell.col - self->cells.col];
}

/* Covers each outer corner of a wall with the colour of the floor beside it. */
static void
round_corners (const Painter *self, MwCell cell, double x, double y, gconstpointer data)
{
  double radius = self->size * 0.28;

  for (int corner = 0; corner < 4; corner++) {
    int down = corner / 2 * 2 - 1;
    int right = corner % 2 * 2 - 1;
    MwCell beside = MW_CELL (cell.row, cell.col + right);
    double tip_x = right > 0 ? x + self->size : x;
    double tip_y = down > 0 ? y + self->size : y;
    double bend = radius * 0.45;

    /* Walls that touch at a corner stay square: there is no way through between them. */
    if (!mw_rect_contains (self->cells, beside) ||
        !mw_level_is_walkable (self->scene->level, beside) ||
        !mw_level_is_walkable (self->scene->level, MW_CELL (cell.row + down, cell.col)) ||
        !mw_level_is_walkable (self->scene->level, MW_CELL (cell.row + down, beside.col)))
      continue;
    cairo_move_to (self->cr, tip_x, tip_y);
    cairo_line_to (self->cr, tip_x - right * radius, tip_y);
    cairo_curve_to (self->cr, tip_x - right * bend, tip_y, tip_x, tip_y - down * bend, tip_x,
                    tip_y - down * radius);
    mw_colour_use (self->cr, ground_colour (self, beside), 1);
    cairo_fill (self->cr);
  }
}

static void
draw_grid (const Painter *self)
{
  mw_colour_use (self->cr, self->scene->palette->grid, 0.25);
  for (int col = self->cells.col == 0; col < self->cells.cols; col++) {
    cairo_rectangle (self->cr, col * self->size, 0, 1, self->cells.rows * self->size);
    cairo_fill (self->cr);
  }
  for (int row = self->cells.row == 0; row < self->cells.rows; row++) {
    cairo_rectangle (self->cr, 0, row * self->size, self->cells.cols * self->size, 1);
    cairo_fill (self->cr);
  }
}

/* With both overlays on, BFS has the whole cell and DFS a square inside it. */
static void
draw_inset (const Painter *self, MwCell cell, double x, double y, gconstpointer data)
{
  int shade =
      self->scene->traces[MW_DFS]->shades[(gsize) cell.row * self->scene->level->cols + cell.col];
  int margin = self->size / 4;

  if (shade == 0)
    return;
  mw_colour_use (self->cr, mw_ground_shade (self->scene, MW_DFS, shade), 1);
  cairo_rectangle (self->cr, x + margin, y + margin, self->size - 2 * margin,
                   self->size - 2 * margin);
  cairo_fill (self->cr);
}

static void
add_hatch (const Painter *self, MwCell cell, double x, double y, gconstpointer data)
{
  cairo_move_to (self->cr, x + self->size * 0.3, y + self->size * 0.7);
  cairo_line_to (self->cr, x + self->size * 0.7, y + self->size * 0.3);
}

/* BFS's route is a solid line, and DFS's is dashed: one dash across each step. */
static void
add_links (const Painter *self, MwCell cell, double x, double y, gconstpointer data)
{
  const MwRoute *route = data;
  gboolean dashed =
      self->scene->traces[MW_DFS] != NULL && route == self->scene->traces[MW_DFS]->route;
  int width = MAX (2, self->size / (dashed ? 7 : 4));
  int offset = (self->size - width) / 2;
  int gap = dashed ? self->size / 5 + width / 2 : 0;
  int length = self->size + width - 2 * gap;
  int to_edge = self->size - offset - gap;

  if (mw_route_crosses (route, cell, MW_RIGHT))
    cairo_rectangle (self->cr, x + offset + gap, y + offset,
                     cell.col + 1 < route->cells->cols ? length : to_edge, width);
  if (mw_route_crosses (route, cell, MW_DOWN))
    cairo_rectangle (self->cr, x + offset, y + offset + gap, width,
                     cell.row + 1 < route->cells->rows ? length : to_edge);
  /* The other half of a step through a tunnel. */
  if (cell.col == 0 && mw_route_crosses (route, cell, MW_LEFT))
    cairo_rectangle (self->cr, x, y + offset, offset + width - gap, width);
  if (cell.row == 0 && mw_route_crosses (route, cell, MW_UP))
    cairo_rectangle (self->cr, x + offset, y, width, offset + width - gap);
  cairo_fill (self->cr);
}

static void
draw_treat (const Painter *self, MwCell cell, double x, double y, gconstpointer data)
{
  mw_symbol_draw_treat (self->cr, self->scene->palette, x + self->size / 2.0, y + self->size / 2.0,
                        self->size);
}

static void
draw_mark (const Painter *self, MwCell cell, double x, double y, gconstpointer mark)
{
  mw_symbol_draw_mark (self->cr, self->scene->palette, *(const MwMark *) mark, x + self->size / 2.0,
                       y + self->size / 2.0, self->size);
}

static void
draw_exits (const Painter *self, MwCell cell, double x, double y, gconstpointer data)
{
  const MwLevel *level = self->scene->level;
  const guint8 *exits = self->scene->tour->exits;

  mw_symbol_draw_exits (self->cr, self->scene->palette,
                        exits[(gsize) cell.row * level->cols + cell.col], x + self->size / 2.0,
                        y + self->size / 2.0, self->size);
  /* A step through a tunnel comes in from beyond the edge. */
  for (MwDirection side = 0; level->details.wrap != MW_WRAP_NONE && side < MW_N_DIRECTIONS;
       side++) {
    MwCell from = mw_level_get_neighbour (level, cell, side);
    MwCell beyond = mw_cell_step (MW_CELL (0, 0), side);

    if (mw_level_is_tunnel_mouth (level, cell, side))
      mw_symbol_draw_exits (
          self->cr, self->scene->palette,
          exits[(gsize) from.row * level->cols + from.col] & 1 << mw_direction_opposite (side),
          x + (beyond.col + 0.5) * self->size, y + (beyond.row + 0.5) * self->size, self->size);
  }
}

static void
draw_waiting (const Painter *self, MwCell cell, double x, double y, gconstpointer data)
{
  cairo_new_path (self->cr);
  cairo_arc (self->cr, x + self->size / 2.0, y + self->size / 2.0, self->size * 0.3, 0, 2 * G_PI);
  cairo_set_line_width (self->cr, MAX (self->size / 9.0, 1.5));
  mw_colour_use (self->cr, self->scene->palette->route[self->scene->traces[MW_DFS] != NULL], 1);
  cairo_stroke (self->cr);
}

static void
draw_fog (const Painter *self, MwCell cell, double x, double y, gconstpointer data)
{
  if (mw_grid_get (self->scene->seen, cell))
    return;
  mw_colour_use (self->cr, self->scene->palette->fog, 1);
  cairo_rectangle (self->cr, x, y, self->size, self->size);
  cairo_fill (self->cr);
}

/* A run of treats is one line, whose dashes are nothing but their round caps. cairo would keep
 * hundreds of bytes for each circle. */
static void
add_runs (cairo_t *cr, const MwGrid *cells, int row, int size)
{
  for (int col = 0; col < cells->cols; col++) {
    int first = col;

    while (mw_grid_get (cells, MW_CELL (row, col)))
      col++;
    if (col > first)
      cairo_rectangle (cr, first * size, row * size, (col - first) * size, size);
  }
}

/* Runs of treats are filled with a pattern. cairo would keep hundreds of bytes for each circle. */
static void
draw_dotted_treats (const Painter *self)
{
  cairo_surface_t *tile = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, self->size, self->size });
  cairo_t *inner = cairo_create (tile);

  mw_symbol_draw_treat (inner, self->scene->palette, self->size / 2.0, self->size / 2.0,
                        self->size);
  cairo_destroy (inner);
  cairo_set_source_surface (self->cr, tile, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (self->cr), CAIRO_EXTEND_REPEAT);
  for (int row = 0; row < self->cells.rows; row++)
    add_runs (self->cr, self->scene->level->treats, row, self->size);
  cairo_fill (self->cr);
  cairo_surface_destroy (tile);
}

static void
draw_all (const MwScene *scene, cairo_t *cr, int size, MwRect cells, cairo_surface_t *ground,
          gboolean dots_treats)
{
  Painter self = { scene, cr, size, cells, ground };

  if (size >= ROUNDED_FROM && ground != NULL)
    for_each (&self, scene->level->walls, round_corners, NULL);
  if (scene->show_grid)
    draw_grid (&self);
  if (scene->traces[MW_BFS] != NULL && scene->traces[MW_DFS] != NULL)
    for_each (&self, NULL, draw_inset, NULL);
  if (scene->reach[1] != NULL && size >= ROUNDED_FROM) {
    for_each (&self, scene->reach[1], add_hatch, NULL);
    mw_colour_use (cr, scene->palette->end, 0.4);
    cairo_set_line_width (cr, size / 16.0);
    cairo_stroke (cr);
  }
  for (MwAlgorithm algorithm = 0; algorithm < MW_N_ALGORITHMS; algorithm++) {
    const MwRoute *route = scene->traces[algorithm] != NULL ? scene->traces[algorithm]->route
                           : algorithm == MW_BFS            ? scene->route
                                                            : NULL;

    mw_colour_use (cr, scene->palette->route[algorithm], 1);
    if (route != NULL)
      for_each (&self, route->cells, add_links, route);
  }
  mw_colour_use (cr, scene->palette->warning, 1);
  if (scene->stuck_walk != NULL)
    for_each (&self, scene->stuck_walk->cells, add_links, scene->stuck_walk);
  if (scene->tour != NULL)
    for_each (&self, NULL, draw_exits, NULL);
  if (dots_treats)
    draw_dotted_treats (&self);
  else if (scene->artwork == NULL || !scene->artwork->shows_treats)
    for_each (&self, scene->level->treats, draw_treat, NULL);
  mw_fixture_shapes_draw (scene, cr, size, cells);
  /* Small cells have no room for a lock, but changes must differ in shape at any size. */
  for (MwMark mark = 0; mark < MW_N_MARKS; mark++)
    if (scene->marks[mark] != NULL &&
        (mark != MW_MARK_LOCKS || size >= ROUNDED_FROM || scene->artwork != NULL))
      for_each (&self, scene->marks[mark], draw_mark, &mark);
  if (scene->frontier != NULL)
    for_each (&self, scene->frontier, draw_waiting, NULL);
  if (scene->seen != NULL)
    for_each (&self, NULL, draw_fog, NULL);
}

void
mw_shapes_draw (const MwScene *scene, cairo_t *cr, int size, MwRect cells, cairo_surface_t *ground)
{
  draw_all (scene, cr, size, cells, ground, FALSE);
}

void
mw_shapes_draw_as_vectors (const MwScene *scene, cairo_t *cr, int size)
{
  const MwLevel *level = scene->level;

  mw_colour_use (cr, scene->palette->floor, 1);
  cairo_rectangle (cr, 0, 0, level->cols * size, level->rows * size);
  cairo_fill (cr);
  /* One path, so that viewers show no seams between the runs of wall. */
  for (int row = 0; row < level->rows; row++)
    add_runs (cr, level->walls, row, size);
  mw_colour_use (cr, scene->palette->wall, 1);
  cairo_fill (cr);
  draw_all (scene, cr, size, mw_level_bounds (level), NULL,
            mw_grid_count (level->treats) > MOST_CIRCLES);
}
