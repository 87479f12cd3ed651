/* Chooses the format of an export and its settings. */
#pragma once

#include "app/dialogs/form.h"
#include "app/window/window.h"
#include "model/document/export.h"

#define MW_TYPE_EXPORT_DIALOG (mw_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwExportDialog, mw_export_dialog, MW, EXPORT_DIALOG, MwForm)

/* @choice has no path yet. */
typedef void (*MwExportFunc) (MwWindow *window, const MwExport *choice);

/* Starts from @last, which may be NULL. */
void mw_export_dialog_show (MwWindow *window, const MwExport *last, MwExportFunc func);
