/* What one window holds: the session that it shows and, with a folder, those of the other levels
 * that have been looked at. The shown session never changes while it is being saved or exported.
 *
 * Properties, both read-only:
 *   session (MwSession)   NULL before the first is shown, and once it is closed.
 *   folder (MwFolder)     Or NULL.
 *
 * Signals:
 *   written (const char *path)     A level, or a copy of one, has been saved in that file.
 *   detached (MwSession *session)  The session needs a window of its own.
 *   changes-found ()               The level that is now shown had changed on disk, and is marked.
 *   closed ()
 */
#pragma once

#include "model/folder/folder.h"
#include "model/jobs/jobs.h"
#include "model/library.h"

#define MW_TYPE_WORKSPACE (mw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (MwWorkspace, mw_workspace, MW, WORKSPACE, GObject)

/* Borrows the @prompter, which must last until the workspace is closed. */
MwWorkspace *mw_workspace_new (MwLibrary *library, MwPrompter *prompter);

MwLibrary *mw_workspace_get_library (MwWorkspace *self);
MwPrompter *mw_workspace_get_prompter (MwWorkspace *self);
MwJobs *mw_workspace_get_jobs (MwWorkspace *self);
MwSession *mw_workspace_get_session (MwWorkspace *self);

MwFolder *mw_workspace_get_folder (MwWorkspace *self);
void mw_workspace_set_folder (MwWorkspace *self, MwFolder *folder);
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

/* Whether a job is under way, or the designer is being asked something. */
gboolean mw_workspace_is_occupied (MwWorkspace *self);

/* Drops every session that it holds, saved or not. mw_closing_start() asks first. */
void mw_workspace_close (MwWorkspace *self);
