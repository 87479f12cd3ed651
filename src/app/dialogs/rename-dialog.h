#pragma once

#include "app/dialogs/form.h"

#define MW_TYPE_RENAME_DIALOG (mw_rename_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwRenameDialog, mw_rename_dialog, MW, RENAME_DIALOG, MwForm)

/* The result is a free name for the file at @path, with the same extension. */
MwForm *mw_rename_dialog_show (GtkWindow *parent, const char *path);
