/* A walk, in the form in which it is drawn. */
#pragma once

#include "solve/search/place.h"

typedef struct {
  MwGrid *cells;
  /* Row by row, a bit for each MwDirection in which the walk crosses the cell's side. NULL for a
   * search of a plain level, whose cells touch only their neighbours on the route. */
  guint8 *sides;
} MwRoute;

MwRoute *mw_route_new (const MwLevel *level);
void mw_route_free (MwRoute *self);

/* Adds the step onwards from a place. */
void mw_route_add_step (MwRoute *self, const MwLevel *level, MwPlace from);
gboolean mw_route_crosses (const MwRoute *self, MwCell cell, MwDirection side);
