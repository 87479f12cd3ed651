/* What one window holds: the session that it shows and, with a folder, those of the other levels
 * that have been looked at. The shown session never changes while it is being saved or exported.
 *
 * Properties, both read-only:
 *   session (MwSession)   NULL before the first is shown, and once it is closed.
 *   folder (MwFolder)     Or NULL.
 *
 * Signals:
 *   idle (gboolean succeeded)      Saving and exporting have come to an end.
 *   detached (MwSession *session)  The session needs a window of its own.
 *   closed ()
 */
#pragma once

#include "model/exporter.h"
#include "model/folder/folder.h"
#include "model/saver.h"

#define MW_TYPE_WORKSPACE (mw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (MwWorkspace, mw_workspace, MW, WORKSPACE, GObject)

/* Borrows the @prompter, which must last until the workspace is closed. */
MwWorkspace *mw_workspace_new (MwLibrary *library, MwPrompter *prompter);

MwLibrary *mw_workspace_get_library (MwWorkspace *self);
MwPrompter *mw_workspace_get_prompter (MwWorkspace *self);
MwSaver *mw_workspace_get_saver (MwWorkspace *self);
MwExporter *mw_workspace_get_exporter (MwWorkspace *self);
MwSession *mw_workspace_get_session (MwWorkspace *self);

MwFolder *mw_workspace_get_folder (MwWorkspace *self);
void mw_workspace_set_folder (MwWorkspace *self, MwFolder *folder);
/* Exports every level of its folder, unless it is busy. */
void mw_workspace_export_all (MwWorkspace *self, const MwExport *choice);
/* The shown session's place in the folder, or NULL. */
MwListedLevel *mw_workspace_get_listed (MwWorkspace *self);

/* Shows the session, taking it from another workspace if need be. One that is left without a level
 * closes. If either is occupied, that one is presented instead, and the result is FALSE. */
gboolean mw_workspace_show (MwWorkspace *self, MwSession *session);
/* Has a level that exists nowhere else shown in a window of its own. */
void mw_workspace_open_aside (MwWorkspace *self, const MwLevel *level);

/* A placeholder's level was not asked for, and gives way to another until it is edited or saved. */
void mw_workspace_mark_placeholder (MwWorkspace *self);
gboolean mw_workspace_is_placeholder (MwWorkspace *self);

/* Whether a save or an export is under way; and whether that or anything else awaits an answer. */
gboolean mw_workspace_is_busy (MwWorkspace *self);
gboolean mw_workspace_is_asking (MwWorkspace *self);
/* FALSE while it is busy, and then tells the designer with what. */
gboolean mw_workspace_check_idle (MwWorkspace *self);

/* Drops every session that it holds, saved or not. MwCloser asks first. */
void mw_workspace_close (MwWorkspace *self);
