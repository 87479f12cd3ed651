/* Exports every level of a folder as it is shown, and asks whatever that takes.
 *
 * Signals:
 *   finished (gboolean is_exported)
 */
#pragma once

#include "model/document/export.h"
#include "model/folder/folder.h"
#include "model/prompter.h"

#define MW_TYPE_DELIVERER (mw_deliverer_get_type ())
G_DECLARE_FINAL_TYPE (MwDeliverer, mw_deliverer, MW, DELIVERER, GObject)

/* Borrows the @prompter. */
MwDeliverer *mw_deliverer_new (MwPrompter *prompter);

/* Asks for the folder to write to, which is remembered with the @choice under the path of @levels.
 * It must not be busy. */
void mw_deliverer_start (MwDeliverer *self, MwFolder *levels, const MwExport *choice);

/* Whether it is writing or waiting for an answer. */
gboolean mw_deliverer_is_busy (MwDeliverer *self);
gboolean mw_deliverer_is_asking (MwDeliverer *self);
