/* Opening a file: progress, questions, errors, and the window that it ends up in. */
#pragma once

#include "app/window/window.h"

/* @from is the window that asked, or NULL. A file that is open already is only brought forward. */
void mw_opening_start (MwWindow *from, const char *path);

/* Opens one of the levels that ship with the program, as a level without a file. */
void mw_opening_show_example (MwWindow *from, const char *name);

/* Lets the designer read the window's foreign file in another way, as one undo step. */
void mw_opening_reinterpret (MwWindow *window);

/* Takes @prepared, which may be NULL. */
typedef void (*MwOpenedFunc) (MwWindow *window, const MwReading *reading, MwConnectivity *prepared);

/* Reads a file with progress and errors shown, and hands it to @func if the window is still there.
 */
void mw_opening_read (MwWindow *window, const char *path, MwOpenedFunc func);
