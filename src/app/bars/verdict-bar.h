/* The bar under the canvas: the verdict, the cell under the cursor and the zoom. */
#pragma once

#include <adwaita.h>

#include "model/solving/solver.h"

#define MW_TYPE_VERDICT_BAR (mw_verdict_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwVerdictBar, mw_verdict_bar, MW, VERDICT_BAR, AdwBin)

void mw_verdict_bar_show_verdict (MwVerdictBar *self, MwSolver *solver);
void mw_verdict_bar_show_cell (MwVerdictBar *self, const MwLevel *level, MwCell cell,
                               MwRect selected);
void mw_verdict_bar_show_zoom (MwVerdictBar *self, double percent);

/* NULL and 0 show nothing. */
void mw_verdict_bar_show_prediction (MwVerdictBar *self, const char *prediction);
void mw_verdict_bar_show_repair (MwVerdictBar *self, int n_walls);

/* In place of the prediction. */
void mw_verdict_bar_show_work (MwVerdictBar *self);
