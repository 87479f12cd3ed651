/* Saves one session at a time, and asks whatever that takes.
 *
 * Signals:
 *   written (const char *path)                          A level, or a copy of one, is in that file.
 *   finished (MwSession *session, gboolean is_saved)
 */
#pragma once

#include "model/library.h"
#include "model/prompter.h"

#define MW_TYPE_SAVER (mw_saver_get_type ())
G_DECLARE_FINAL_TYPE (MwSaver, mw_saver, MW, SAVER, GObject)

/* Borrows the @prompter. */
MwSaver *mw_saver_new (MwLibrary *library, MwPrompter *prompter);

/* While it is busy, only its own session may be given. */
void mw_saver_save (MwSaver *self, MwSession *session);
void mw_saver_save_as (MwSaver *self, MwSession *session);
/* Offers to write into the game's own file, whatever was answered before. */
void mw_saver_write_back (MwSaver *self, MwSession *session);

/* Whether it is writing or waiting for an answer. */
gboolean mw_saver_is_busy (MwSaver *self);
gboolean mw_saver_is_asking (MwSaver *self);
