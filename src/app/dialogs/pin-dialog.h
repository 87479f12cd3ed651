#pragma once

#include "app/dialogs/form.h"
#include "model/document/document.h"

#define MW_TYPE_PIN_DIALOG (mw_pin_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwPinDialog, mw_pin_dialog, MW, PIN_DIALOG, MwForm)

/* Renames the pin on @cell. */
void mw_pin_dialog_show (GtkWindow *parent, MwDocument *document, MwCell cell);
