/* Writes that run off the main thread, and that the program must not end without. */
#pragma once

#include <gio/gio.h>

void mw_background_write_start (GTask *task, GTaskThreadFunc func);
/* The same at a low priority, for a write that nobody is waiting for. */
void mw_background_write_start_unhurried (GTask *task, GTaskThreadFunc func);
/* Runs the main loop until none is left, including those that their callbacks start. */
void mw_background_write_wait_for_all (void);
