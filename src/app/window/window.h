/* Shows a workspace, and is its prompter. */
#pragma once

#include "app/bars/notices.h"
#include "model/browser.h"

#define MW_TYPE_WINDOW (mw_window_get_type ())
G_DECLARE_FINAL_TYPE (MwWindow, mw_window, MW, WINDOW, AdwApplicationWindow)

/* Have its workspace show a session before it is presented. */
MwWindow *mw_window_new (GtkApplication *application, MwLibrary *library);

/* Shows the ways in until it shows another level, unless they were dismissed for good. */
void mw_window_welcome (MwWindow *self);

MwWorkspace *mw_window_get_workspace (MwWindow *self);
MwBrowser *mw_window_get_browser (MwWindow *self);
MwNotices *mw_window_get_notices (MwWindow *self);
