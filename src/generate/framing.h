/* What a new level must fit: the shape of a mask, a way in and out, and edges that wrap. */
#pragma once

#include "core/level.h"
#include "core/random.h"

typedef struct {
  /* The maze fills the floor of this level, which is scaled to its size. May be NULL. */
  const MwLevel *mask;
  /* One in the last two rows or columns stays there as a ramp grows. */
  gboolean has_start;
  gboolean has_end;
  MwCell start;
  MwCell end;
  MwWrap wrap;
  /* The start goes straight up into the border, and the end straight down. */
  gboolean has_gaps;
} MwFraming;

/* For a level that has grown by so many rows and columns from @first. */
MwFraming mw_framing_grow (const MwFraming *self, MwRect first, int rows, int cols);

/* The cells outside the mask, for a level of that size; or NULL if there is none. */
MwGrid *mw_framing_list_masked (const MwFraming *self, int rows, int cols);

/* A perfect maze, which has @doors as in reshaping.h, stays one wherever the markers allow. */
void mw_framing_apply (const MwFraming *self, MwLevel *level, const MwGrid *doors,
                       MwRandom *random);
