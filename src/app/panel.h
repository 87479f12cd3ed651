/* The side panel: the score and its reasons, the target, house rules and what to mark. */
#pragma once

#include <adwaita.h>

#include "model/analyst.h"

#define MW_TYPE_PANEL (mw_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwPanel, mw_panel, MW, PANEL, AdwBin)

/* Shows the analysis of the document's level, or with NULL that there is none yet. */
void mw_panel_update (MwPanel *self, MwDocument *document, const MwAnalysis *analysis);
