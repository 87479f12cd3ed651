/* A level with its overlays, and how to draw it. A scene owns nothing that it points to. */
#pragma once

#include "render/artwork.h"
#include "render/palette.h"
#include "render/scale.h"
#include "solve/rating/analysis.h"
#include "solve/search/trace.h"

typedef struct {
  const MwLevel *level;
  const MwPalette *palette;
  gboolean show_grid;
  /* The player's. */
  MwKeys held;
  /* Each of these may be NULL. */
  const MwArtwork *artwork;
  const MwTrace *traces[MW_N_ALGORITHMS];
  const MwGrid *reach[2];
  /* A shortest route without its search. */
  const MwRoute *route;
  /* A walk after which the player cannot finish. */
  const MwRoute *stuck_walk;
  const MwGrid *marks[MW_N_MARKS];
  const guint8 *heat;
  /* Else it is where time is lost. */
  gboolean is_heat_of_deaths;
  const MwTour *tour;
  /* The queue or stack of the one trace that is shown. */
  const MwGrid *frontier;
  /* All other cells are in fog. */
  const MwGrid *seen;
} MwScene;

static inline MwColour
mw_scene_get_heat_colour (const MwScene *self)
{
  return self->is_heat_of_deaths ? self->palette->deaths : self->palette->heat;
}

/* Draws all but the markers inside @area, which is in pixels from the level's corner, with the
 * area's own corner at the origin. The cost depends on the area, not on the level. */
void mw_scene_draw (const MwScene *self, cairo_t *cr, MwScale scale, MwRect area);

/* Draws the whole level with its markers, centred in a box. */
void mw_scene_draw_fitted (const MwScene *self, cairo_t *cr, int width, int height);

/* The cell under a point of such a box, which may lie outside the level. */
MwCell mw_scene_locate_fitted (const MwLevel *level, int width, int height, double x, double y);
