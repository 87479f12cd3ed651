/* Finds or makes the window for a session or a folder. @from is the window that asked, or NULL; it
 * is used itself if it holds only the untouched first level. */
#pragma once

#include "app/window/window.h"

MwLibrary *mw_windows_get_library (void);

/* A session that is open already is brought forward where it is. */
MwWindow *mw_windows_show_session (MwWindow *from, MwSession *session);
MwWindow *mw_windows_show_level (MwWindow *from, const MwLevel *level);
void mw_windows_show_folder (MwWindow *from, const char *path);

/* The window last used, or else a new one. */
MwWindow *mw_windows_get_some (void);
