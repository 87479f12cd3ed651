#pragma once

#include "app/dialogs/form.h"
#include "model/document/document.h"

#define MW_TYPE_RESIZE_DIALOG (mw_resize_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwResizeDialog, mw_resize_dialog, MW, RESIZE_DIALOG, MwForm)

void mw_resize_dialog_show (GtkWindow *parent, MwDocument *document);
