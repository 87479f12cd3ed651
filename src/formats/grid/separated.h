/* Splits lines into cells at separators, as spreadsheets and numerical programs write them. */
#pragma once

#include "formats/reading.h"

/* The separator that most of the @lines (MwSpans) use, ' ' for runs of blanks, or '\0' for none. */
char mw_separated_detect (const GArray *lines);

void mw_separated_split (MwReading *reading, const GArray *lines, char separator, MwSheet *sheet);

/* How many cells a line has, if it is a row of separated values on its own evidence; else 0. */
int mw_separated_count_values (MwSpan line);
/* Among the cells from the first that is filled to the last. With no @separator, each byte is a
 * cell. */
int mw_separated_get_blank_percent (MwSpan line, char separator);

/* The columns, as MwRects, of the grids that stand side by side in these rows. Empty if that is not
 * how they are laid out. */
GArray *mw_separated_find_columns (const MwSpan *rows, guint n_rows, char separator);
/* The part of a line that holds those cells. */
MwSpan mw_separated_slice (MwSpan line, char separator, int first, int count);
