/* Explains the overlays' colours, and compares the two searches. */
#pragma once

#include <adwaita.h>

#include "model/solving/solver.h"

#define MW_TYPE_LEGEND (mw_legend_get_type ())
G_DECLARE_FINAL_TYPE (MwLegend, mw_legend, MW, LEGEND, AdwBin)

void mw_legend_update (MwLegend *self, MwSolver *solver);
