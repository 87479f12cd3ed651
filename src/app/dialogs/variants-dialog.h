/* Orders variants or a campaign from a window's level, and shows them as they are found. */
#pragma once

#include "app/window/window.h"

#define MW_TYPE_VARIANTS_DIALOG (mw_variants_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwVariantsDialog, mw_variants_dialog, MW, VARIANTS_DIALOG, AdwWindow)

/* @selected may be empty. */
void mw_variants_dialog_show (MwWindow *window, MwRect selected, gboolean is_campaign);
