/* Reads lines that hold nothing but a grid: a drawing, separated values or characters. */
#pragma once

#include "formats/grid/margins.h"

typedef enum {
  MW_ROWS_TYPED,
  /* Spaces at either end are cells too. */
  MW_ROWS_QUOTED,
  /* As that, and a backslash protects the next character. */
  MW_ROWS_IN_CODE,
} MwRowsOrigin;

/* @lines is an array of MwSpan, which this may change. Sets the reading's level. */
gboolean mw_text_rows_read (MwReading *reading, GArray *lines, MwRowsOrigin origin,
                            MwStatedSize size, GError **error);

/* Only as far as the @sheet, with one character to a cell. */
void mw_text_rows_split (MwReading *reading, GArray *lines, MwRowsOrigin origin, MwSheet *sheet);
