/* Splits lines into cells at separators, as spreadsheets and numerical programs write them. */
#pragma once

#include "formats/reading.h"

/* The separator that most of the @lines (MwSpans) use, ' ' for runs of blanks, or '\0' for none. */
char mw_separated_detect (const GArray *lines);

void mw_separated_split (MwReading *reading, const GArray *lines, char separator, MwSheet *sheet);
