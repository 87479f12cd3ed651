/* Opening a file or folder: progress, questions and errors. */
#pragma once

#include "app/window/window.h"

/* @from is the window that asked, or NULL. A file that is open already is only brought forward. */
void mw_opening_start (MwWindow *from, const char *path);
/* Shows the level of a @reading that has been run. */
void mw_opening_show_reading (MwWindow *from, const MwReading *reading);
