#include "formats/tiled/outline.h"

#include <math.h>

#include "formats/tiled/traits.h"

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

static void
trace_rectangle (MwOutline *self, const Frame *frame, const MwTiledObject *object,
                 const MwTiledTileset *tileset)
{
  static const MwTiledTileset unknown = { .align_y = 1 };
  const MwTiledTileset *set = tileset != NULL ? tileset : &unknown;
  gboolean is_tile = object->gid != 0;
  Point natural = { set->tile_width > 0 ? set->tile_width : frame->cell.x,
                    set->tile_height > 0 ? set->tile_height : frame->cell.y };
  Point size = { is_tile && object->width == 0 ? natural.x : object->width,
                 is_tile && object->height == 0 ? natural.y : object->height };
  Point middle = { size.x * (is_tile ? 0.5 - set->align_x + set->offset_x / natural.x : 0.5),
                   size.y * (is_tile ? 0.5 - set->align_y + set->offset_y / natural.y : 0.5) };
  /* A figure that is taller than a cell stands on its feet. */
  Point footing =
      place (frame, middle.x,
             middle.y + (is_tile && size.y > size.x ? fmax (size.y - frame->cell.y, 0) / 2 : 0));

  self->cell = cell_at (footing.x, footing.y);
  self->has_inside = size.x > 0 && size.y > 0;
  self->is_thin = self->has_inside && (2 * size.x < frame->cell.x || 2 * size.y < frame->cell.y);
  if (self->is_thin)
    size = (Point){ fmax (size.x, frame->cell.x), fmax (size.y, frame->cell.y) };
  for (int i = 0; i < 4; i++) {
    Point corner = place (frame, middle.x + size.x * (i == 1 || i == 2 ? 0.5 : -0.5),
                          middle.y + size.y * (i >= 2 ? 0.5 : -0.5));

    g_array_append_val (self->corners, corner);
  }
}

MwOutline
mw_outline_of (const MwTiledMap *map, const MwTiledObject *object, double x, double y)
{
  const MwTiledLayer *layer = &g_array_index (map->layers, MwTiledLayer, object->layer);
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
    self.has_inside = !object->is_open_line;
  else
    trace_rectangle (&self, &frame, object, mw_tiled_object_get_tileset (map, object));
  find_area (&self, is_polygon);
  return self;
}

void
mw_outline_clear (MwOutline *self)
{
  g_clear_pointer (&self->corners, g_array_unref);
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
  return is_inside;
}
