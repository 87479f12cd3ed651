/* Writes a level into the game's own file that it was read from, and asks whatever that takes. */
#pragma once

#include "model/library.h"
#include "model/prompter.h"

gboolean mw_write_back_is_possible (MwDocument *document);
/* Makes the next Save show what will change. */
void mw_write_back_forget_answer (MwDocument *document);
/* Shows what will change, unless the designer has agreed for this file before and it need not
 * @always_ask. Replies "written", "cancel", or "elsewhere" for Save As. */
void mw_write_back_start (MwLibrary *library, MwPrompter *prompter, MwSession *session,
                          gboolean always_ask, MwReplyFunc func, gpointer owner);
