/* Two levels side by side, with their figures. */
#pragma once

#include <adwaita.h>

#include "model/folder/listed-level.h"

#define MW_TYPE_COMPARE_DIALOG (mw_compare_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwCompareDialog, mw_compare_dialog, MW, COMPARE_DIALOG, AdwWindow)

/* Each of the two must have been read. */
void mw_compare_dialog_show (GtkWindow *parent, MwListedLevel *first, MwListedLevel *second);
