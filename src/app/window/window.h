#pragma once

#include <adwaita.h>

#include "model/document/draft.h"
#include "model/solving/solver.h"

#define MW_TYPE_WINDOW (mw_window_get_type ())
G_DECLARE_FINAL_TYPE (MwWindow, mw_window, MW, WINDOW, AdwApplicationWindow)

/* Give it a document before it is shown. */
MwWindow *mw_window_new (GtkApplication *application);

MwDocument *mw_window_get_document (MwWindow *self);

/* Takes @prepared, which may be NULL. */
void mw_window_set_document (MwWindow *self, MwDocument *document, MwConnectivity *prepared);

/* The same for a document that has its draft already. */
void mw_window_set_draft (MwWindow *self, MwDraft *draft, MwConnectivity *prepared);

/* Lists the folder's levels in @from if that is a placeholder, else in a new window. */
void mw_window_open_folder (MwWindow *from, const char *folder);

/* Shows the document of a draft from an earlier run, marked as recovered. */
void mw_window_recover (MwWindow *self, MwDraft *draft);

/* A placeholder's level was not asked for, and gives way to another until it is edited or saved. */
void mw_window_mark_placeholder (MwWindow *self);
gboolean mw_window_is_placeholder (MwWindow *self);

void mw_window_show_toast (MwWindow *self, const char *text);

/* Shows @text until it is dismissed. @button and its @action may be NULL. */
void mw_window_show_notice (MwWindow *self, const char *text, const char *button,
                            const char *action);

/* Shows the notes of the reading that the level came from, with a way to change them. */
void mw_window_show_guesses (MwWindow *self, const MwReading *reading);

/* As one undo step. The walls that differ can stay marked until the next change. */
void mw_window_replace_level (MwWindow *self, const MwLevel *level, gboolean mark_changes);
