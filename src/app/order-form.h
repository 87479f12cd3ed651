/* The settings of an order for variants or a campaign. */
#pragma once

#include <adwaita.h>

#include "generate/order.h"

#define MW_TYPE_ORDER_FORM (mw_order_form_get_type ())
G_DECLARE_FINAL_TYPE (MwOrderForm, mw_order_form, MW, ORDER_FORM, AdwBin)

void mw_order_form_prepare (MwOrderForm *self, const MwLevel *level, gboolean has_selection,
                            gboolean is_campaign);

/* The order for @level, with a fresh seed. Sets whether it is for the selection alone. */
MwOrder mw_order_form_read (MwOrderForm *self, const MwLevel *level, gboolean *only_selection);
