/* Shows how a file was read, and lets the designer say what its values mean. */
#pragma once

#include "app/dialogs/form.h"
#include "app/window/window.h"

#define MW_TYPE_IMPORT_DIALOG (mw_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwImportDialog, mw_import_dialog, MW, IMPORT_DIALOG, MwForm)

/* Is given the accepted reading, which has been run, and may keep nothing of it but copies. */
typedef void (*MwImportFunc) (MwWindow *window, const MwReading *reading);

/* Starts from the settings and data of @reading. */
void mw_import_dialog_show (MwWindow *window, const MwReading *reading, MwImportFunc func);
