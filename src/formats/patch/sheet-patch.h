/* Patches a grid of values: text, a spreadsheet, or an array in a program. */
#pragma once

#include "formats/patch/cast.h"
#include "formats/patch/patch.h"

#define MW_SHEET_CARRIER 0

/* For a file that has nothing but the grid. */
gboolean mw_sheet_patch (MwPatch *patch, GError **error);

/* For one that has more: begin, count the other carriers, plan the @cast, and run. */
typedef struct MwSheetPatch MwSheetPatch;

MwSheetPatch *mw_sheet_patch_begin (MwPatch *patch, MwCast *cast, GError **error);
gboolean mw_sheet_patch_run (MwSheetPatch *self, GError **error);
void mw_sheet_patch_free (MwSheetPatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSheetPatch, mw_sheet_patch_free)
