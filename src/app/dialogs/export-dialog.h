/* Chooses the format of an export and its settings. */
#pragma once

#include "app/dialogs/form.h"
#include "model/document/export.h"

#define MW_TYPE_EXPORT_DIALOG (mw_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwExportDialog, mw_export_dialog, MW, EXPORT_DIALOG, MwForm)

/* Starts from @own, the earlier export of this level or folder, or if that is NULL from the last of
 * any. The result is an MwExport that has no path yet. */
MwForm *mw_export_dialog_show (GtkWindow *parent, const MwLevel *level, const MwExport *own,
                               gboolean is_for_all);
