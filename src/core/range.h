/* A range written LO..HI, with both bounds inside it. Either may be left out. */
#pragma once

#include <glib.h>

typedef struct {
  gboolean is_set;
  double low;
  double high;
} MwRange;

/* NULL gives a range that is not set, and holds every number. So does bad text, with FALSE. */
gboolean mw_range_parse (const char *text, MwRange *range);
char *mw_range_to_text (MwRange range);

/* How far below (negative) or above the range a value is; 0 inside it. */
double mw_range_miss (MwRange range, double value);
/* The same, but 0 as long as the @value is within its @margin of the range. */
double mw_range_miss_by (MwRange range, double value, double margin);
