/* How often a grid has each value, to tell another level of a file from a table beside it. */
#pragma once

#include "formats/text/lines.h"

typedef struct {
  /* By character. Longer values share the upper half. */
  gint64 counts[G_MAXUINT8 + 1];
} MwValueCounts;

/* Where in `counts` it is. */
guint8 mw_value_counts_locate (MwSpan value);
void mw_value_counts_add (MwValueCounts *self, MwSpan value);
/* For a row with a cell in each character. */
void mw_value_counts_add_characters (MwValueCounts *self, MwSpan row);

/* Whether the grid is drawn in the same values as that @level. */
gboolean mw_value_counts_are_like (const MwValueCounts *self, const MwValueCounts *level);
