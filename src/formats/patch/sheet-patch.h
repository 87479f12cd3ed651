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

/* Only chooses the new grid, for a file that is no text. Gives an index of @texts for each cell,
 * and adds to those the sheet's values, and then others for which @can_hold is true. */
guint32 *mw_sheet_patch_choose (MwPatch *patch,
                                gboolean (*can_hold) (const MwSheet *sheet, const char *value),
                                GPtrArray *texts, GError **error);

/* Adds what the grid of a @model shows to @use. */
void mw_sheet_study (const MwReading *model, MwArtUse *use);
