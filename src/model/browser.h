/* Goes through the levels of a workspace's folder, reading each when it is first shown.
 *
 * Signals:
 *   settled ()                     A request has been dealt with, shown or not.
 *   ambiguous (const char *path)   The file cannot be read without asking what its symbols mean
 *                                  or, in a sandbox, where its other files are.
 */
#pragma once

#include "model/workspace.h"

#define MW_TYPE_BROWSER (mw_browser_get_type ())
G_DECLARE_FINAL_TYPE (MwBrowser, mw_browser, MW, BROWSER, GObject)

MwBrowser *mw_browser_new (MwWorkspace *workspace);
MwWorkspace *mw_browser_get_workspace (MwBrowser *self);

/* All of these do nothing without a folder. The level asked for last wins, and waits for a save. */
void mw_browser_show (MwBrowser *self, guint position);
/* @part may be NULL. */
void mw_browser_show_file (MwBrowser *self, const char *path, const char *part);
/* To the next level that can be read, or the one before. */
void mw_browser_step (MwBrowser *self, gboolean forwards);
void mw_browser_play_next (MwBrowser *self);
