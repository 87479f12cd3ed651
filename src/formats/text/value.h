#pragma once

#include "formats/text/lines.h"

/* In bytes; the rest is cut off. */
#define MW_LONGEST_VALUE 127

/* The one way to write a cell's value: "1.0" is "1", "TRUE" is "true", and "#FF0000" is "#ff0000".
 */
char *mw_value_normalise (MwSpan text);

#define MW_TRANSPARENT "transparent"

/* As "#rrggbb", "#rrggbbaa" or MW_TRANSPARENT. */
gboolean mw_value_is_colour (const char *value);
