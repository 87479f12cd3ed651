/* Recovers the grid of cells from the edges of a picture's walls. */
#pragma once

#include "formats/picture/tones.h"

/* How the cells lie along one direction, in pixels. */
typedef struct {
  int n_cells;
  double origin;
  /* Of a cell; or, where `line` is not 0, of a room together with one line of that thickness. */
  double pitch;
  double line;
} MwAxis;

typedef struct {
  MwAxis down;
  MwAxis across;
  /* FALSE if nothing fitted, so that each pixel is a cell, and yet the picture does not look drawn
   * that way. */
  gboolean is_regular;
} MwLattice;

MwLattice mw_lattice_find (const MwTones *tones, MwRect area, MwTone wall);

/* The pixels that tell what the cell at @index is. Returns how many of them a wall would fill. */
double mw_axis_sample (const MwAxis *self, int index, int *first, int *count);

/* The cell at a position; between thin walls, the room. */
int mw_axis_locate (const MwAxis *self, double position);
