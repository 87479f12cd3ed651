/* A chart of difficulty across a series of levels. */
#pragma once

#include <gtk/gtk.h>

#define MW_TYPE_CURVE (mw_curve_get_type ())
G_DECLARE_FINAL_TYPE (MwCurve, mw_curve, MW, CURVE, GtkDrawingArea)

/* @tenths is an array of int, in which a negative one is a level without a score. */
void mw_curve_set_scores (MwCurve *self, GArray *tenths, int highlighted);
