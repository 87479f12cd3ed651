/* Walks from one cell to another along a straight line, in steps that touch side to side. */
#pragma once

#include "core/geometry.h"

typedef struct {
  MwCell from;
  MwCell to;
  MwCell at;
} MwLine;

static inline MwLine
mw_line (MwCell from, MwCell to)
{
  return (MwLine){ from, to, from };
}

/* Moves `at` one cell on. FALSE once it has arrived. */
static inline gboolean
mw_line_advance (MwLine *self)
{
  gint64 rows = ABS (self->to.row - self->from.row);
  gint64 cols = ABS (self->to.col - self->from.col);
  gint64 rows_done = ABS (self->at.row - self->from.row);
  gint64 cols_done = ABS (self->at.col - self->from.col);

  if (mw_cell_equal (self->at, self->to))
    return FALSE;
  /* Cross whichever cell edge the ideal line meets first. */
  if ((2 * cols_done + 1) * rows < (2 * rows_done + 1) * cols)
    self->at.col += self->to.col > self->from.col ? 1 : -1;
  else
    self->at.row += self->to.row > self->from.row ? 1 : -1;
  return TRUE;
}
