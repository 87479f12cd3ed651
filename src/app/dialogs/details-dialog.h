/* Edits the level's name, author and notes. */
#pragma once

#include "app/dialogs/form.h"
#include "model/document/document.h"

#define MW_TYPE_DETAILS_DIALOG (mw_details_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwDetailsDialog, mw_details_dialog, MW, DETAILS_DIALOG, MwForm)

/* Changes only the texts that the designer has changed. */
void mw_details_dialog_show (GtkWindow *parent, MwDocument *document);
