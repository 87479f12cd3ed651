/* Which part of a level a view shows. Every length is in device pixels. */
#pragma once

#include "render/scale.h"

typedef struct {
  MwRect level;
  int width;
  int height;
  /* Device pixels to a logical pixel. */
  int density;
  MwScale scale;
  /* The view's top left corner, from the level's. */
  int x;
  int y;
  /* Whether the level should stay fitted when the view or the level changes size. */
  gboolean is_fitted;
} MwViewport;

void mw_viewport_fit (MwViewport *self);

/* Call after changing `level`, `width`, `height` or `density`. */
void mw_viewport_refresh (MwViewport *self);

/* Any corner of the level can be brought to the middle of the view, and no further. */
void mw_viewport_scroll_to (MwViewport *self, int x, int y);

/* These keep the point (@x, @y) of the view over the same place in the level. */
void mw_viewport_zoom_to (MwViewport *self, double pixels_per_cell, double x, double y);
void mw_viewport_zoom_step (MwViewport *self, gboolean in, double x, double y);

/* Scrolls as little as it takes to show the cell and @around more on each side. */
void mw_viewport_reveal (MwViewport *self, MwCell cell, int around);

/* The cell may lie outside the level. */
MwCell mw_viewport_cell_at (const MwViewport *self, double x, double y);

/* Where cells of the level lie in the view. */
MwRect mw_viewport_locate (const MwViewport *self, MwRect cells);

double mw_viewport_get_percent (const MwViewport *self);
