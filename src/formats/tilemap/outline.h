/* Where an object of a map lies among the cells. */
#pragma once

#include "formats/tilemap/map.h"

typedef struct {
  /* Pairs of x and y in cells, from the level's corner. */
  GArray *corners;
  /* The cell that it stands on, and the cells that it touches. */
  MwCell cell;
  MwRect area;
  /* Whether it is more than a point or a line. */
  gboolean has_inside;
  /* A rectangle that is narrower than half a cell. Its corners are those of one a cell wide. */
  gboolean is_thin;
  /* How far the rounding of a rectangle's corners reaches along its top and its side, as shares of
   * them. An ellipse has a half of each. */
  double round_x;
  double round_y;
} MwOutline;

/* The level's corner is at @x, @y of the map. */
MwOutline mw_outline_of (const MwTileMap *map, const MwMapObject *object, double x, double y);
void mw_outline_clear (MwOutline *self);

/* Whether the cell's centre is inside. */
gboolean mw_outline_covers (const MwOutline *self, MwCell cell);

/* Sets the cells that the line through its corners passes. Returns how many steps that took, and
 * stops once they are more than the @limit. */
gint64 mw_outline_trace (const MwOutline *self, MwGrid *cells, gint64 limit);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwOutline, mw_outline_clear)
