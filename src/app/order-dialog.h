/* Orders variants or a campaign from a window's level, and shows them as they are found. */
#pragma once

#include "app/window.h"

#define MW_TYPE_ORDER_DIALOG (mw_order_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwOrderDialog, mw_order_dialog, MW, ORDER_DIALOG, AdwWindow)

/* @selected may be empty. */
void mw_order_dialog_show (MwWindow *window, MwRect selected, gboolean is_campaign);
