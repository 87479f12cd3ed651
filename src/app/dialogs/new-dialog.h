#pragma once

#include "app/dialogs/form.h"
#include "app/window/window.h"

#define MW_TYPE_NEW_DIALOG (mw_new_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwNewDialog, mw_new_dialog, MW, NEW_DIALOG, MwForm)

void mw_new_dialog_show (MwWindow *window);
