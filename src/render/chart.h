/* A chart of difficulty or times across a series of levels, with its axes. */
#pragma once

#include "render/palette.h"

/* In place of a score that is still being worked out. */
#define MW_CHART_PENDING (-2)

/* @tenths is an array of int, in which -1 is a level without a score. @highlighted
 * is an index or -1. */
void mw_chart_draw (cairo_t *cr, const MwPalette *palette, const GArray *tenths, int highlighted,
                    double width, double height);
