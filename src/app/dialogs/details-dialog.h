/* Edits the level's name, author and notes. */
#pragma once

#include "app/dialogs/form.h"
#include "app/window/window.h"

#define MW_TYPE_DETAILS_DIALOG (mw_details_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwDetailsDialog, mw_details_dialog, MW, DETAILS_DIALOG, MwForm)

void mw_details_dialog_show (MwWindow *window);
