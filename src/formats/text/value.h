#pragma once

#include "formats/text/lines.h"

/* In bytes; the rest is cut off. */
#define MW_LONGEST_VALUE 127

/* The one way to write a cell's value: "1.0" is "1", and "TRUE" is "true". */
char *mw_value_normalise (MwSpan text);
