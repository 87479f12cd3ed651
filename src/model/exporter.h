/* Exports one session at a time, and asks whatever that takes.
 *
 * Signals:
 *   finished (MwSession *session, gboolean is_exported)
 */
#pragma once

#include "model/library.h"
#include "model/prompter.h"

#define MW_TYPE_EXPORTER (mw_exporter_get_type ())
G_DECLARE_FINAL_TYPE (MwExporter, mw_exporter, MW, EXPORTER, GObject)

/* Borrows the @prompter. */
MwExporter *mw_exporter_new (MwLibrary *library, MwPrompter *prompter);

/* Asks for the path of @choice, which becomes the session's export once it has been written. */
void mw_exporter_export_as (MwExporter *self, MwSession *session, const MwExport *choice);
/* For a session that has an export. While it is busy, only its own session may be given. */
void mw_exporter_repeat (MwExporter *self, MwSession *session);

/* Whether it is writing or waiting for an answer. */
gboolean mw_exporter_is_busy (MwExporter *self);
gboolean mw_exporter_is_asking (MwExporter *self);
