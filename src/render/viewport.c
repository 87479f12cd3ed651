#include "render/viewport.h"

#include <math.h>

/* In logical pixels. */
#define MARGIN 20
#define CELL_AT_100_PERCENT 24
#define LARGEST_FITTED_CELL 96
#define LARGEST_CELL 192

#define ZOOM_STEP 1.3

static void
place (MwViewport *self, int x, int y)
{
  MwRect extent = mw_scale_to_pixels (self->scale, self->level);

  self->x = CLAMP (x, -self->width / 2, extent.cols - self->width / 2);
  self->y = CLAMP (y, -self->height / 2, extent.rows - self->height / 2);
}

void
mw_viewport_fit (MwViewport *self)
{
  double across = MAX (self->width - 2.0 * MARGIN * self->density, 1) / self->level.cols;
  double down = MAX (self->height - 2.0 * MARGIN * self->density, 1) / self->level.rows;
  MwRect extent;

  self->scale = mw_scale_at_most (MIN (MIN (across, down), LARGEST_FITTED_CELL * self->density));
  extent = mw_scale_to_pixels (self->scale, self->level);
  place (self, (extent.cols - self->width) / 2, (extent.rows - self->height) / 2);
  self->is_fitted = TRUE;
}

void
mw_viewport_refresh (MwViewport *self)
{
  if (self->is_fitted)
    mw_viewport_fit (self);
  else
    place (self, self->x, self->y);
}

void
mw_viewport_scroll_to (MwViewport *self, int x, int y)
{
  self->is_fitted &= x == self->x && y == self->y;
  place (self, x, y);
}

void
mw_viewport_zoom_to (MwViewport *self, double pixels_per_cell, double x, double y)
{
  double before = mw_scale_to_double (self->scale);
  /* Zooming out stops once the whole level is a quarter of the view, or a cell is a few pixels. */
  double least = MIN (
      4,
      MIN ((double) self->width / self->level.cols, (double) self->height / self->level.rows) / 4);
  double growth;

  self->scale = mw_scale_at_most (CLAMP (pixels_per_cell, least, LARGEST_CELL * self->density));
  growth = mw_scale_to_double (self->scale) / before;
  self->is_fitted = FALSE;
  place (self, (int) lround ((self->x + x) * growth - x),
         (int) lround ((self->y + y) * growth - y));
}

void
mw_viewport_zoom_step (MwViewport *self, gboolean in, double x, double y)
{
  MwScale scale = self->scale;
  double wanted = mw_scale_to_double (scale) / ZOOM_STEP;

  /* Near one pixel a cell, the next whole scale is further off than a step. */
  if (in)
    wanted = MAX (mw_scale_to_double (scale) * ZOOM_STEP,
                  scale.cells > 1 ? 1.0 / (scale.cells - 1) : scale.pixels + 1);
  mw_viewport_zoom_to (self, wanted, x, y);
}

void
mw_viewport_reveal (MwViewport *self, MwCell cell, int around)
{
  MwRect cells =
      mw_rect_intersect (mw_rect_grow (mw_rect_spanning (cell, cell), around), self->level);
  MwRect area = mw_rect_grow (mw_scale_to_pixels (self->scale, cells), MARGIN * self->density / 2);

  mw_viewport_scroll_to (self, MIN (MAX (self->x, area.col + area.cols - self->width), area.col),
                         MIN (MAX (self->y, area.row + area.rows - self->height), area.row));
}

MwCell
mw_viewport_cell_at (const MwViewport *self, double x, double y)
{
  return MW_CELL ((int) floor ((self->y + y) * self->scale.cells / self->scale.pixels),
                  (int) floor ((self->x + x) * self->scale.cells / self->scale.pixels));
}

MwRect
mw_viewport_locate (const MwViewport *self, MwRect cells)
{
  MwRect area = mw_scale_to_pixels (self->scale, cells);

  return (MwRect){ area.row - self->y, area.col - self->x, area.rows, area.cols };
}

double
mw_viewport_get_percent (const MwViewport *self)
{
  return 100 * mw_scale_to_double (self->scale) / (CELL_AT_100_PERCENT * self->density);
}
