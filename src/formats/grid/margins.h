/* Finds the rows of a grid among the lines around it: blanks, titles and a stated size. */
#pragma once

#include "formats/reading.h"

typedef struct {
  /* The size that the first line gives, in either order, or 0. */
  int first;
  int second;
  int line;
} MwStatedSize;

gboolean mw_margins_is_empty (MwSpan line);

void mw_margins_note_set_aside (MwReading *reading, int n_lines, MwSpan first);

/* Removes from @lines, an array of MwSpan, all that is not a row. */
MwStatedSize mw_margins_strip (MwReading *reading, GArray *lines);

gboolean mw_margins_check_size (MwReading *reading, MwStatedSize size, const MwSheet *sheet,
                                GError **error);
