#include "formats/tilemap/outline.h"

#include <math.h>

#include "formats/tilemap/traits.h"

/* In cells. An edge that lies on a line of the grid does not touch the cell beyond it. */
#define SLACK 0.01

typedef struct {
  double x;
  double y;
} Point;

typedef struct {
  Point origin;
  Point cell;
  double angle;
} Frame;

/* An object turns about its position. */
static Point
place (const Frame *frame, double x, double y)
{
  return (
      Point){ (frame->origin.x + x * cos (frame->angle) - y * sin (frame->angle)) / frame->cell.x,
              (frame->origin.y + x * sin (frame->angle) + y * cos (frame->angle)) / frame->cell.y };
}

static MwCell
cell_at (double x, double y)
{
  return MW_CELL ((int) fmin (fmax (floor (y), -1), MW_MAX_SIDE),
                  (int) fmin (fmax (floor (x), -1), MW_MAX_SIDE));
}

static void
find_area (MwOutline *self, gboolean stands_in_middle)
{
  Point low = { INFINITY, INFINITY };
  Point high = { -INFINITY, -INFINITY };

  for (guint i = 0; i < self->corners->len; i++) {
    Point corner = g_array_index (self->corners, Point, i);

    low = (Point){ fmin (low.x, corner.x), fmin (low.y, corner.y) };
    high = (Point){ fmax (high.x, corner.x), fmax (high.y, corner.y) };
  }
  self->area = mw_rect_spanning (
      cell_at (low.x + SLACK, low.y + SLACK),
      cell_at (fmax (high.x - SLACK, low.x + SLACK), fmax (high.y - SLACK, low.y + SLACK)));
  if (stands_in_middle)
    self->cell = cell_at ((low.x + high.x) / 2, (low.y + high.y) / 2);
}

/* How far into a box of that length its own cell lies: the pivot's, for one that is larger than a
 * cell. */
static double
find_footing (double length, double pivot, double cell)
{
  return fmin (length, cell) / 2 + pivot * (fmax (length - cell, 0) - length);
}

static void
trace_rectangle (MwOutline *self, const Frame *frame, const MwMapObject *object,
                 const MwTileset *tileset)
{
  static const MwTileset unknown = { .align_y = 1 };
  const MwTileset *set = tileset != NULL ? tileset : &unknown;
  gboolean is_tile = object->gid != 0;
  Point natural = { set->tile_width > 0 ? set->tile_width : frame->cell.x,
                    set->tile_height > 0 ? set->tile_height : frame->cell.y };
  Point size = { is_tile && object->width == 0 ? natural.x : object->width,
                 is_tile && object->height == 0 ? natural.y : object->height };
  Point middle = {
    size.x * (0.5 - (is_tile ? set->align_x - set->offset_x / natural.x : object->pivot_x)),
    size.y * (0.5 - (is_tile ? set->align_y - set->offset_y / natural.y : object->pivot_y))
  };
  /* A figure that is taller than a cell stands on its feet. */
  Point footing =
      place (frame, middle.x,
             middle.y + (is_tile && size.y > size.x ? fmax (size.y - frame->cell.y, 0) / 2 : 0));

  if (object->has_pivot)
    footing = place (frame, find_footing (size.x, object->pivot_x, frame->cell.x),
                     find_footing (size.y, object->pivot_y, frame->cell.y));
  self->cell = cell_at (footing.x, footing.y);
  self->has_inside = size.x > 0 && size.y > 0;
  self->is_thin = self->has_inside && !object->has_pivot &&
                  (2 * size.x < frame->cell.x || 2 * size.y < frame->cell.y);
  if (self->is_thin)
    size = (Point){ fmax (size.x, frame->cell.x), fmax (size.y, frame->cell.y) };
  if (self->has_inside &&
      (object->shape == MW_OBJECT_ELLIPSE || object->shape == MW_OBJECT_CAPSULE)) {
    self->round_x = object->shape == MW_OBJECT_ELLIPSE ? 0.5 : fmin (size.x, size.y) / size.x / 2;
    self->round_y = object->shape == MW_OBJECT_ELLIPSE ? 0.5 : fmin (size.x, size.y) / size.y / 2;
  }
  for (int i = 0; i < 4; i++) {
    Point corner = place (frame, middle.x + size.x * (i == 1 || i == 2 ? 0.5 : -0.5),
                          middle.y + size.y * (i >= 2 ? 0.5 : -0.5));

    g_array_append_val (self->corners, corner);
  }
}

MwOutline
mw_outline_of (const MwTileMap *map, const MwMapObject *object, double x, double y)
{
  const MwMapLayer *layer = &g_array_index (map->layers, MwMapLayer, object->layer);
  Frame frame = { { object->x + layer->x - x, object->y + layer->y - y },
                  { map->tile_width, map->tile_height },
                  object->rotation * G_PI / 180 };
  MwOutline self = { g_array_new (FALSE, FALSE, sizeof (Point)) };
  gboolean is_polygon = object->points != NULL && object->points->len > 0;

  for (guint i = 0; is_polygon && i < object->points->len; i += 2) {
    Point corner = place (&frame, g_array_index (object->points, double, i),
                          g_array_index (object->points, double, i + 1));

    g_array_append_val (self.corners, corner);
  }
  if (is_polygon)
    self.has_inside = object->shape == MW_OBJECT_POLYGON;
  else
    trace_rectangle (&self, &frame, object, mw_map_object_get_tileset (map, object));
  find_area (&self, is_polygon);
  return self;
}

void
mw_outline_clear (MwOutline *self)
{
  g_clear_pointer (&self->corners, g_array_unref);
}

/* The point is taken as shares of the way along the rectangle's top and down its side. */
static gboolean
is_rounded_off (const MwOutline *self, Point point)
{
  const Point *corners = (void *) self->corners->data;
  Point top = { corners[1].x - corners[0].x, corners[1].y - corners[0].y };
  Point side = { corners[3].x - corners[0].x, corners[3].y - corners[0].y };
  Point from = { point.x - corners[0].x, point.y - corners[0].y };
  double area = top.x * side.y - top.y * side.x;
  double along = (from.x * side.y - from.y * side.x) / area;
  double down = (top.x * from.y - top.y * from.x) / area;

  return hypot (fmax (1 - fmin (along, 1 - along) / self->round_x, 0),
                fmax (1 - fmin (down, 1 - down) / self->round_y, 0)) > 1;
}

gboolean
mw_outline_covers (const MwOutline *self, MwCell cell)
{
  Point centre = { cell.col + 0.5, cell.row + 0.5 };
  gboolean is_inside = FALSE;

  for (guint i = 0; i < self->corners->len; i++) {
    Point a = g_array_index (self->corners, Point, i);
    Point b = g_array_index (self->corners, Point, (i + 1) % self->corners->len);

    is_inside ^= (a.y > centre.y) != (b.y > centre.y) &&
                 centre.x < a.x + (centre.y - a.y) * (b.x - a.x) / (b.y - a.y);
  }
  return is_inside && !(self->round_x > 0 && is_rounded_off (self, centre));
}

gint64
mw_outline_trace (const MwOutline *self, MwGrid *cells, gint64 limit)
{
  gint64 work = 0;

  for (guint i = 1; i < self->corners->len && work <= limit; i++) {
    Point a = g_array_index (self->corners, Point, i - 1);
    Point b = g_array_index (self->corners, Point, i);
    /* Two to a cell. A line that is longer than any level is sampled more coarsely. */
    int n_steps = (int) fmin (2 * hypot (b.x - a.x, b.y - a.y) + 1, 4 * MW_MAX_SIDE);

    for (int step = 0; step < n_steps; step++) {
      double x = a.x + (b.x - a.x) * (step + 0.5) / n_steps;
      double y = a.y + (b.y - a.y) * (step + 0.5) / n_steps;

      if (x >= 0 && y >= 0 && x < MW_MAX_SIDE && y < MW_MAX_SIDE)
        mw_grid_set (cells, MW_CELL ((int) y, (int) x), TRUE);
    }
    work += n_steps;
  }
  return work;
}
