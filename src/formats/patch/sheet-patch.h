/* Patches a grid of values: text, a spreadsheet, or an array in a program. */
#pragma once

#include "formats/patch/patch.h"
#include "solve/layout/terrain.h"

#define MW_SHEET_LAYER 0

/* For a file that has nothing but the grid. */
gboolean mw_sheet_patch (MwPatch *patch, GError **error);
/* For one that has more: begin the patch's plan and tell it of the other layers. This makes the
 * plan, and patches the grid. */
gboolean mw_sheet_patch_grid (MwPatch *patch, GError **error);

/* Adds what the grid of a @model shows to @use. */
void mw_sheet_study (const MwReading *model, MwArtUse *use);
