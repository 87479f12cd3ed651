/* Two levels side by side, with what differs and the figures of each. */
#pragma once

#include <adwaita.h>

#include "campaign/difference.h"

#define MW_TYPE_COMPARE_DIALOG (mw_compare_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwCompareDialog, mw_compare_dialog, MW, COMPARE_DIALOG, AdwWindow)

void mw_compare_dialog_show (GtkWindow *parent, MwDifference *difference,
                             const char *const names[2], const MwGameOptions projects[2]);
