/* Explains the overlays' colours, and compares the two searches. */
#pragma once

#include <adwaita.h>

#include "model/solving/solver.h"

#define MW_TYPE_SEARCH_LEGEND (mw_search_legend_get_type ())
G_DECLARE_FINAL_TYPE (MwSearchLegend, mw_search_legend, MW, SEARCH_LEGEND, AdwBin)

void mw_search_legend_update (MwSearchLegend *self, MwSolver *solver);
