#pragma once

#include "app/dialogs/form.h"

#define MW_TYPE_NEW_DIALOG (mw_new_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwNewDialog, mw_new_dialog, MW, NEW_DIALOG, MwForm)

/* The result is an MwLevel. */
MwForm *mw_new_dialog_show (GtkWindow *parent);
