/* Shows how a file was read, and lets the designer say what its values mean. */
#pragma once

#include "app/dialogs/form.h"
#include "formats/reading.h"

#define MW_TYPE_IMPORT_DIALOG (mw_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwImportDialog, mw_import_dialog, MW, IMPORT_DIALOG, MwForm)

/* Starts from the options and source of @reading. The result is an MwReading that has been run. */
MwForm *mw_import_dialog_show (GtkWindow *parent, const MwReading *reading);
