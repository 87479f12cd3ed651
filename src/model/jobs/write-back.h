/* Writes a level into the game's own file that it was read from, and asks whatever that takes. */

#pragma once

#include "model/workspace.h"

gboolean mw_write_back_is_possible (MwDocument *document);
/* Makes the next Save show what will change. */
void mw_write_back_forget_answer (MwDocument *document);

/* For the shown level. Shows what will change, unless the designer has agreed for this file before
 * and it need not @always_ask. */
void mw_write_back_async (MwWorkspace *workspace, gboolean always_ask, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data);
/* MW_ANSWER_ACCEPT once it is written, or MW_ANSWER_OTHER_WAY for Save As. */
MwAnswer mw_write_back_finish (GAsyncResult *result);
