/* A symmetric grid of streets, a few cells apart, with blocks of wall between them.
 * Closing a street joins the blocks on its two sides into one piece. */
#pragma once

#include "core/level.h"
#include "core/random.h"

typedef enum {
  MW_STREET_OPEN,
  MW_STREET_KEPT_OPEN,
  MW_STREET_CLOSED
} MwStreetState;

typedef struct {
  /* The least distance between streets: 3, or 2 for a frame whose walls are thin. */
  int pitch;
  /* As the frame is; else they are mirrored. */
  gboolean is_rotated;
  /* The rows and columns of cells that streets run along. A crossing is an MwCell that counts in
   * these, and a block goes by the crossing at its top left. */
  GArray *rows;
  GArray *cols;
  /* For each crossing, the street on its right and the one below it. */
  guint8 *states;
  /* For each row of crossings. */
  guint8 *has_tunnel;
} MwStreets;

/* Streets run round the pen, through the tunnels, and over the markers, pins and locked floor of
 * the @frame where there is room. Those that would cross its locked walls are closed. */
MwStreets *mw_streets_new (const MwLevel *frame, MwRandom *random);
void mw_streets_free (MwStreets *self);

/* Closed, for one that leaves the grid. */
MwStreetState mw_streets_get (const MwStreets *self, MwCell crossing, MwDirection direction);
/* With its image. */
void mw_streets_set (MwStreets *self, MwCell crossing, MwDirection direction, MwStreetState state);
/* A tunnel counts. */
int mw_streets_count_ways (const MwStreets *self, MwCell crossing);
/* The cells of a street, with both its crossings. */
MwRect mw_streets_locate (const MwStreets *self, MwCell crossing, MwDirection direction);
void mw_streets_paint (const MwStreets *self, MwLevel *level);

static inline MwRect
mw_streets_bounds (const MwStreets *self)
{
  return (MwRect){ 0, 0, (int) self->rows->len, (int) self->cols->len };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwStreets, mw_streets_free)
